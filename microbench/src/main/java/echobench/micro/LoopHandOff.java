package echobench.micro;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.TearDown;

/** Expect microseconds for all three, since waking a thread outweighs any queue; a loop is woken through its selector. */
@Question(id = "loop-hand-off", text = "What does it cost to hand a task to a sleeping loop and hear back?")
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LoopHandOff extends InProcessBenchmark {
    private final ExecutorService plainThread = Executors.newSingleThreadExecutor();
    private final Semaphore done = new Semaphore(0);
    private final Runnable task = done::release;

    @TearDown
    public void stop() {
        plainThread.close();
    }

    @Benchmark
    @Baseline
    public void jdkExecutor() throws InterruptedException {
        handTo(plainThread);
    }

    @Benchmark
    public void reactor(ReactorLoop reactor) throws InterruptedException {
        handTo(reactor.loop);
    }

    @Benchmark
    public void netty(NettyLoop netty) throws InterruptedException {
        handTo(netty.loop);
    }

    private void handTo(Executor executor) throws InterruptedException {
        executor.execute(task);
        done.acquire();
    }
}
