package echobench.api.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echobench.api.Work;
import echobench.linux.Resources;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class SamplerTest {
    private final ProcessCounters counters = new ProcessCounters(new LoopStress());
    private final Sampler sampler = new Sampler(counters);

    SamplerTest() throws IOException {}

    @Test
    void usageKeepsTheWorkOfThreadsThatHaveEnded() throws InterruptedException {
        Resources before = counters.read(true).parse().usage();
        Thread.ofPlatform()
                .start(() -> {
                    Work.parse("spin:200ms").perform();
                    for (int i = 0; i < 500; i++) {
                        LockSupport.parkNanos(200_000);
                    }
                })
                .join();
        Resources after = counters.read(true).parse().usage();

        assertThat(after.cpuMicros() - before.cpuMicros()).isGreaterThan(150_000);
        assertThat(after.contextSwitches() - before.contextSwitches()).isGreaterThan(400);
    }

    @Test
    void aWindowThatNeverOpenedHasNoSamples() {
        sampler.watch(new Probe.Window(Duration.ofHours(1).toNanos(), 1, 1, false));

        assertThat(sampler.collect().samples()).isEmpty();
    }

    @Test
    void aGentleWindowReadsUsageAtItsEdgesAndSeldomBetween() {
        // With more than five threads, the gap between usage readings is longer than this whole window.
        List<ProcessSample> samples = sampled(new Probe.Window(0, 4_000_000, 1_000_000, true));

        assertThat(samples).map(sample -> sample.usage() != null).containsExactly(true, false, false, false, true);
    }

    @Test
    void anyOtherWindowReadsUsageAtEveryStep() {
        assertThat(sampled(new Probe.Window(0, 4_000_000, 1_000_000, false)))
                .hasSize(5)
                .allMatch(sample -> sample.usage() != null && sample.threads() > 5 && sample.rssBytes() > 1 << 20);
    }

    private List<ProcessSample> sampled(Probe.Window window) {
        sampler.watch(window);
        long closed = System.nanoTime() + window.lengthNanos();
        await().until(() -> System.nanoTime() > closed);
        return sampler.collect().samples();
    }
}
