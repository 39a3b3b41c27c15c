package echobench.netty;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import echobench.api.AcceptFailures;
import echobench.api.ConnectionObserver;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.locks.LockSupport;

/** Sits on a listening socket, before Netty's acceptor. The accepting loop owns it. */
final class AcceptHandler extends ChannelInboundHandlerAdapter {
    /** Short, because without bosses this loop serves connections too. */
    private static final long NAP_NANOS = 10_000_000;

    private final ConnectionObserver observer;
    private final AcceptFailures failures = new AcceptFailures();

    AcceptHandler(ConnectionObserver observer) {
        this.observer = observer;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object connection) {
        observer.accepted();
        context.fireChannelRead(connection);
    }

    /** Netty's acceptor would pause too, but logs a stack trace every time. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        failures.report(failure);
        ChannelConfig config = context.channel().config();
        if (config.isAutoRead()) {
            config.setAutoRead(false);
            var _ = context.executor()
                    .schedule(() -> config.setAutoRead(true), AcceptFailures.PAUSE.toNanos(), NANOSECONDS);
        } else {
            // On io_uring, Netty submits a failed multishot accept again even while paused. Only a nap stops the spin.
            LockSupport.parkNanos(NAP_NANOS);
        }
    }
}
