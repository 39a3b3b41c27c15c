package echobench.micro;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Expect tens of microseconds for a platform thread, which needs a stack and a kernel task, and far less otherwise. */
@Question(id = "thread-start", text = "What does it cost to start a thread and see it end?")
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(ThreadStart.THREADS)
public class ThreadStart extends InProcessBenchmark {
    /** Started together, as in a burst of connections, so that waking the waiting thread is a small share. */
    static final int THREADS = 100;

    private final Thread[] started = new Thread[THREADS];

    @Benchmark
    @Baseline
    public void platform() throws InterruptedException {
        startAndJoin(Thread.ofPlatform());
    }

    @Benchmark
    public void virtual() throws InterruptedException {
        startAndJoin(Thread.ofVirtual());
    }

    private void startAndJoin(Thread.Builder kind) throws InterruptedException {
        for (int i = 0; i < THREADS; i++) {
            started[i] = kind.start(() -> {});
        }
        for (Thread thread : started) {
            thread.join();
        }
    }
}
