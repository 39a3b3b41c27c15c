package echobench.api.serve;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import echobench.api.serve.ProcessCounters.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Samples this process through a window, on a thread of its own and without a word to anyone. The link's thread owns it. */
final class Sampler {
    /** The first sample is over before the window opens. */
    private static final long LEAD_NANOS = 10_000_000;
    /**
     * To sum CPU time and switches, the kernel visits every thread: a millisecond or two for 10,000. Spaced this far
     * apart for each thread, those visits take about 0.02% of the time, and so stay out of p99.9.
     */
    private static final long GENTLE_NANOS_PER_THREAD = 1_000_000;

    private final ProcessCounters counters;
    private final Executor thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("sampler").daemon().factory());
    private CountDownLatch wanted = new CountDownLatch(1);
    private CompletableFuture<List<Reading>> readings = CompletableFuture.completedFuture(List.of());

    Sampler(ProcessCounters counters) {
        this.counters = counters;
        counters.read(true).parse(); // The first reading loads classes.
    }

    void watch(Probe.Window window) {
        long opensAt = System.nanoTime() + window.opensInNanos();
        CountDownLatch stop = new CountDownLatch(1);
        wanted = stop;
        readings = CompletableFuture.supplyAsync(() -> sample(opensAt, window, stop), thread);
    }

    /** The samples of the last window, which ends now if it has not already. */
    Probe.Samples collect() {
        wanted.countDown();
        List<Reading> taken = readings.join();
        readings = CompletableFuture.completedFuture(List.of());
        return new Probe.Samples(taken.stream().map(Reading::parse).toList());
    }

    private List<Reading> sample(long opensAt, Probe.Window window, CountDownLatch stop) {
        long usageGap = window.gentle() ? counters.read(false).parse().threads() * GENTLE_NANOS_PER_THREAD : 0;
        List<Reading> taken = new ArrayList<>();
        if (!reaches(opensAt - LEAD_NANOS, stop)) {
            return taken;
        }
        taken.add(counters.read(true));
        // A sample just before the closing one would give a rate over a sliver of time.
        long lastStep = window.lengthNanos() - window.stepNanos() / 4;
        long usageAt = 0;
        for (long at = window.stepNanos(); at < lastStep && reaches(opensAt + at, stop); at += window.stepNanos()) {
            usageAt = at - usageAt >= usageGap ? at : usageAt;
            taken.add(counters.read(usageAt == at));
        }
        reaches(opensAt + window.lengthNanos(), stop);
        taken.add(counters.read(true));
        return taken;
    }

    /** Waits for an instant, and says whether it came before the stop. */
    private static boolean reaches(long nanoTime, CountDownLatch stop) {
        try {
            return !stop.await(nanoTime - System.nanoTime(), NANOSECONDS);
        } catch (InterruptedException _) {
            return false;
        }
    }
}
