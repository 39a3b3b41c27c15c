package echobench.netty;

import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import java.util.Optional;

/** The server {@code netty-epoll}. */
public final class EpollTransport extends Transport {
    @Override
    public String name() {
        return "netty-epoll";
    }

    @Override
    public String description() {
        return "Netty's boss and worker groups on native epoll";
    }

    @Override
    public Optional<String> whyUnavailable() {
        return Optional.ofNullable(Epoll.unavailabilityCause())
                .map(cause -> "Netty cannot use epoll here: " + rootMessage(cause));
    }

    @Override
    IoHandlerFactory workerIo() {
        IoHandlerFactory epoll = EpollIoHandler.newFactory();
        return thread -> new StayRegistered(epoll.newHandler(thread));
    }

    @Override
    ServerChannel newListener(SocketProtocolFamily family) {
        return new EpollServerSocketChannel(family);
    }
}
