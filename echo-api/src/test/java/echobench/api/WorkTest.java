package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.TypeConversionException;

final class WorkTest {
    @ParameterizedTest
    @CsvSource({"spin:50us, SPIN, 50000", "' Sleep : 1.5ms ', SLEEP, 1500000", "none, SPIN, 0"})
    void readsWhatItPrints(String text, Work.Kind kind, long nanos) {
        Work work = Work.parse(text);
        assertThat(work).isEqualTo(new Work(kind, nanos)).isEqualTo(Work.parse(work.toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "spin", "nap:1ms", "spin:", "spin:50", "spin:-1ms", "spin:1ms:2ms"})
    void refusesAnythingElse(String text) {
        assertThatThrownBy(() -> Work.parse(text)).isInstanceOf(TypeConversionException.class);
    }

    @Test
    void spinningCountsRunningTimeWhenThreadsOutnumberCpus() throws Exception {
        int threads = 8 * Runtime.getRuntime().availableProcessors();
        CyclicBarrier together = new CyclicBarrier(threads);
        List<Callable<Long>> spinners = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            spinners.add(() -> {
                together.await();
                Work.parse("spin:30ms").perform();
                return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            });
        }
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            for (Future<Long> cpuNanos : pool.invokeAll(spinners)) {
                assertThat(Duration.ofNanos(cpuNanos.get())).isGreaterThan(Duration.ofMillis(24));
            }
        }
    }

    @Test
    void sleepingOutlastsAStrayWakeUp() {
        Work work = Work.parse("sleep:30ms");
        LockSupport.unpark(Thread.currentThread());
        long start = System.nanoTime();
        work.perform();
        assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(work.nanos());
    }

    @ParameterizedTest
    @ValueSource(strings = {"spin:1m", "sleep:1m"})
    @Timeout(30)
    void anInterruptEndsItAndStaysSet(String text) {
        Thread.currentThread().interrupt();
        Work.parse(text).perform();
        assertThat(Thread.interrupted()).isTrue();
    }
}
