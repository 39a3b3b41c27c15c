package echobench.structure;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import echobench.structure.Setup.Placement;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/**
 * Forces a race wherever one is possible: a first piece of work stops half way, until a second has run from start to
 * end. If the two are serial the second cannot come, and the first gives up waiting.
 */
final class Overtaking {
    private static final Duration FAIR_CHANCE = Duration.ofMillis(50);

    private final CountDownLatch firstBegun = new CountDownLatch(1);
    private final CountDownLatch secondDone = new CountDownLatch(1);
    private final Duration patience;

    /** A pool's second thread is sure to come, however busy the host, so there the wait can be long. */
    Overtaking(Placement placement) {
        this.patience = placement == Placement.PLAIN_POOL ? Rig.PATIENCE.dividedBy(2) : FAIR_CHANCE;
    }

    void pauseFirst() {
        firstBegun.countDown();
        await(secondDone);
    }

    void runSecond(Runnable second) {
        await(firstBegun);
        second.run();
        secondDone.countDown();
    }

    private void await(CountDownLatch latch) {
        try {
            // Running out of time is the expected end where work is serial.
            var _ = latch.await(patience.toNanos(), NANOSECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
