package echobench.reactor;

import echobench.api.AcceptFailures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** Takes connections from a listening socket and hands each away. Its loop's thread owns it. */
final class Acceptor implements Poller.Watcher {
    /** A connect storm must not keep the loop from its other work. */
    private static final int ACCEPTS_PER_TURN = 64;

    private final EventLoop loop;
    private final Listener listener;
    private final Consumer<Socket> handOff;
    private final AcceptFailures failures = new AcceptFailures();

    Acceptor(EventLoop loop, Listener listener, Consumer<Socket> handOff) {
        this.loop = loop;
        this.listener = listener;
        this.handOff = handOff;
    }

    void open() {
        try {
            listener.register(loop.poller(), this);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void ready(boolean readable, boolean writable) {
        try {
            Socket socket;
            for (int i = 0; i < ACCEPTS_PER_TURN && (socket = listener.accept()) != null; i++) {
                handOff.accept(socket);
            }
        } catch (IOException failure) {
            rest(failure);
        }
    }

    /** Out of descriptors, the connection stays queued and the socket ready, so trying again at once would spin. */
    private void rest(IOException failure) {
        listener.watch(false);
        loop.after(AcceptFailures.PAUSE, () -> listener.watch(true));
        failures.report(failure);
    }
}
