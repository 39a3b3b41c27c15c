package echobench.netty;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.time.Duration;

/**
 * Netty's idle timer, with a second look. After a handler has blocked the loop, overdue timers run before the sockets
 * are read, and requests that are waiting there would pass for silence. The connection's loop owns it.
 */
final class IdleTimeout extends IdleStateHandler {
    private static final int SECOND_LOOK_MILLIS = 5;

    private boolean active;

    IdleTimeout(Duration timeout) {
        super(true, 0, 0, timeout.toNanos(), NANOSECONDS);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
        active = true;
        super.channelRead(context, message);
    }

    /** Work has finished, and its reply is about to be written. */
    void noteReply() {
        active = true;
        resetWriteTimeout();
    }

    @Override
    protected void channelIdle(ChannelHandlerContext context, IdleStateEvent event) {
        active = false;
        var _ = context.executor()
                .schedule(
                        () -> {
                            if (!active) {
                                context.fireUserEventTriggered(event);
                            }
                        },
                        SECOND_LOOK_MILLIS,
                        MILLISECONDS);
    }
}
