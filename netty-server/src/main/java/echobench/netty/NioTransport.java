package echobench.netty;

import io.netty.channel.ChannelOption;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.StandardSocketOptions;
import java.nio.channels.spi.SelectorProvider;

/** The server {@code netty-nio}. */
public final class NioTransport extends Transport {
    @Override
    public String name() {
        return "netty-nio";
    }

    @Override
    public String description() {
        return "Netty's boss and worker groups on the JDK's selector";
    }

    @Override
    IoHandlerFactory workerIo() {
        return NioIoHandler.newFactory();
    }

    @Override
    ServerChannel newListener(SocketProtocolFamily family) {
        return new NioServerSocketChannel(SelectorProvider.provider(), family);
    }

    @Override
    ChannelOption<Boolean> reusePort() {
        return NioChannelOption.of(StandardSocketOptions.SO_REUSEPORT);
    }
}
