package echobench.micro;

import java.util.concurrent.Semaphore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Expect microseconds through the kernel's scheduler, and a fraction of that between virtual threads. */
@Question(id = "thread-switch", text = "What does it cost for one thread to block and another to take over?")
@OperationsPerInvocation(2 * ThreadSwitch.TURNS)
public class ThreadSwitch extends InProcessBenchmark {
    /** Each of two threads takes this many, enough to hide the cost of starting them. */
    static final int TURNS = 2_000;

    @Benchmark
    @Baseline
    public void platform() throws InterruptedException {
        takeTurns(Thread.ofPlatform());
    }

    @Benchmark
    public void virtual() throws InterruptedException {
        takeTurns(Thread.ofVirtual());
    }

    private static void takeTurns(Thread.Builder kind) throws InterruptedException {
        Semaphore first = new Semaphore(1);
        Semaphore second = new Semaphore(0);
        Thread one = kind.start(() -> play(first, second));
        Thread other = kind.start(() -> play(second, first));
        one.join();
        other.join();
    }

    private static void play(Semaphore mine, Semaphore theirs) {
        for (int i = 0; i < TURNS; i++) {
            mine.acquireUninterruptibly();
            theirs.release();
        }
    }
}
