package echobench.reactor;

import static java.net.StandardSocketOptions.TCP_NODELAY;
import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** A connected socket that never blocks. Once registered, it belongs to its loop's thread. */
final class Socket {
    private final SocketChannel channel;
    private @Nullable SelectionKey key;

    Socket(SocketChannel channel) {
        this.channel = channel;
    }

    InetSocketAddress client() throws IOException {
        return (InetSocketAddress) channel.getRemoteAddress();
    }

    void register(Poller poller, Poller.Watcher watcher) throws IOException {
        key = poller.register(channel.setOption(TCP_NODELAY, true), OP_READ, watcher);
    }

    void watch(boolean reads, boolean writes) {
        requireNonNull(key).interestOps((reads ? OP_READ : 0) | (writes ? OP_WRITE : 0));
    }

    /** The number of bytes read, or -1 at the end of input. */
    int read(ByteBuffer into) throws IOException {
        return channel.read(into);
    }

    /** Writes as much as the kernel has room for. */
    void write(ByteBuffer from) throws IOException {
        channel.write(from);
    }

    void endOutput() throws IOException {
        channel.shutdownOutput();
    }

    void close() {
        Poller.close(channel);
    }
}
