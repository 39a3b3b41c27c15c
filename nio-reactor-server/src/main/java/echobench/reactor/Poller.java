package echobench.reactor;

import java.io.IOException;
import java.nio.channels.Channel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** Waits for many sockets at once. Its loop's thread owns it, but any thread may wake it. */
final class Poller implements AutoCloseable {
    /** Is told when its socket can make progress. */
    interface Watcher {
        /** A listening socket is readable when it has a connection to accept. */
        void ready(boolean readable, boolean writable);
    }

    private final Selector selector = Selector.open();
    private final Queue<SelectionKey> ready = new ArrayDeque<>();
    /** The selector's own set of selected keys would allocate a node for every event. */
    private final Consumer<SelectionKey> collect = ready::add;

    Poller() throws IOException {}

    SelectionKey register(SelectableChannel channel, int interest, Watcher watcher) throws IOException {
        return channel.configureBlocking(false).register(selector, interest, watcher);
    }

    /** Returns when a socket is ready, the time is up or {@link #wakeUp} is called. */
    void await(long nanos) throws IOException {
        if (nanos <= 0) {
            selector.selectNow(collect);
        } else if (nanos == Timers.NEVER) {
            selector.select(collect);
        } else {
            // Rounding down would wake the loop before its timer is due, or give 0, which means for ever.
            selector.select(collect, Math.ceilDiv(nanos, 1_000_000));
        }
    }

    void serveReadySockets() {
        for (SelectionKey key; (key = ready.poll()) != null; ) {
            if (key.isValid()) {
                int events = key.readyOps();
                ((Watcher) key.attachment())
                        .ready((events & ~SelectionKey.OP_WRITE) != 0, (events & SelectionKey.OP_WRITE) != 0);
            }
        }
    }

    /** Ends the current wait, or else the next. */
    void wakeUp() {
        selector.wakeup();
    }

    /** Closes every socket that is registered. */
    @Override
    public void close() throws IOException {
        selector.keys().forEach(key -> close(key.channel()));
        selector.close();
    }

    static void close(Channel channel) {
        try {
            channel.close();
        } catch (IOException _) {
            // Linux frees the descriptor even when close reports an error, so there is nothing left to do.
        }
    }
}
