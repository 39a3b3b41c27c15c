package echobench.api.serve;

import echobench.api.Loop;
import echobench.api.Work;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/** Gives a server's loops tasks and timers to compete with their I/O, for the life of the process. */
final class LoopStress {
    private static final int QUEUED_TASKS = 100;

    private final LongAdder timers = new LongAdder();
    private final LongAdder timerLatenessNanos = new LongAdder();

    void applyTo(List<Loop> loops, Work taskCost, Duration timerPeriod) {
        for (Loop loop : loops) {
            for (int i = 0; taskCost.nanos() > 0 && i < QUEUED_TASKS; i++) {
                flood(loop, taskCost);
            }
            if (timerPeriod.isPositive()) {
                probe(loop, timerPeriod);
            }
        }
    }

    long timers() {
        return timers.sum();
    }

    long timerLatenessNanos() {
        return timerLatenessNanos.sum();
    }

    /** Each task queues its successor, so the queue neither empties nor grows. */
    private static void flood(Loop loop, Work cost) {
        loop.execute(() -> {
            cost.perform();
            flood(loop, cost);
        });
    }

    private void probe(Loop loop, Duration period) {
        long due = System.nanoTime() + period.toNanos();
        loop.after(period, () -> {
            timerLatenessNanos.add(System.nanoTime() - due);
            timers.increment();
            probe(loop, period);
        });
    }
}
