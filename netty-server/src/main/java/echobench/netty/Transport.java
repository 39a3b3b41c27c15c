package echobench.netty;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.EchoServerProvider;
import echobench.api.Feature;
import echobench.api.ServerOptions;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.unix.UnixChannelOption;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** All that differs between the Netty servers. Native code is loaded only to start one, or to ask whether it can. */
abstract class Transport implements EchoServerProvider {
    @Override
    public final Set<Feature> features() {
        return Set.of(Feature.LOOPS, Feature.GROUPS);
    }

    @Override
    public final EchoServer start(ServerOptions options, ConnectionObserver observer) throws IOException {
        Optional<String> reason = whyUnavailable();
        if (reason.isPresent()) {
            throw new IOException(reason.get());
        }
        return NettyServer.start(this, options, observer);
    }

    abstract IoHandlerFactory workerIo();

    IoHandlerFactory bossIo() {
        return workerIo();
    }

    abstract ServerChannel newListener(SocketProtocolFamily family);

    ChannelOption<Boolean> reusePort() {
        return UnixChannelOption.SO_REUSEPORT;
    }

    void addOptions(ServerBootstrap bootstrap) {}

    /** Sends what a read batch has written. */
    void flush(ChannelHandlerContext context) {
        FlushBatch.flushSoon(context);
    }

    /** Netty wraps the system's own words in several exceptions. */
    static String rootMessage(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? String.valueOf(failure.getMessage()) : rootMessage(cause);
    }
}
