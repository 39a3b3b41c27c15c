package echobench.micro;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** Expect a lock to cost several times the update even when nobody else wants it, and far more when shared. */
@Question(id = "confinement", text = "What does a connection's state gain by being confined to one thread?")
@Threads(2)
public class Confinement extends InProcessBenchmark {
    private final Totals own = new Totals();

    @Benchmark
    @Baseline
    public long confined() {
        return own.count(64);
    }

    @Benchmark
    public long lockedAlone() {
        synchronized (own) {
            return own.count(64);
        }
    }

    @Benchmark
    public long lockedAndShared(Shared shared) {
        synchronized (shared.totals) {
            return shared.totals.count(64);
        }
    }

    /** One state for both of the benchmark's threads. */
    @State(Scope.Benchmark)
    public static class Shared {
        final Totals totals = new Totals();
    }

    /** JMH pads its own state objects only. The padding here keeps two threads' totals off one cache line. */
    static final class Totals {
        private static final int PADDING = 16;
        private static final int MESSAGES = PADDING;
        private static final int BYTES = PADDING + 1;

        private final long[] counts = new long[2 * PADDING + 2];

        long count(int bytes) {
            counts[MESSAGES]++;
            counts[BYTES] += bytes;
            return counts[BYTES];
        }
    }
}
