package echobench.load;

import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One phase as its engines share it. Connections are dealt to threads like cards.
 *
 * @param number makes payloads differ from phase to phase
 * @param stop raised by any thread to end the phase early
 */
record Phase(LoadOptions options, int number, AtomicBoolean stop) {
    int threads() {
        return Math.min(options.threads(), options.connections());
    }

    /** How many of the first {@code count} connections a thread has. */
    int share(int count, int thread) {
        return Math.ceilDiv(count - thread, threads());
    }

    /** The index, among all, of a thread's own connection. */
    int index(int own, int thread) {
        return own * threads() + thread;
    }

    long key(int index) {
        return Payload.mix(Payload.mix(options.seed()) + ((long) number << 32) + index);
    }

    boolean stopped() {
        return stop.get();
    }
}
