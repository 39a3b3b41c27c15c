package echobench.micro;

import echobench.reactor.BusinessPool;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.TearDown;

/** Expect tens of nanoseconds to stay and microseconds to go: work shorter than the gap is better left on the loop. */
@Question(id = "pool-hand-off", text = "What does a trip to the business pool and back add to a task on a loop?")
@OperationsPerInvocation(PoolHandOff.TRIPS)
public class PoolHandOff extends InProcessBenchmark {
    /** Trips follow one another, enough of them to hide the cost of starting the first from outside. */
    static final int TRIPS = 1_000;

    private static final int POOL_THREADS = 4;

    private final BusinessPool reactorPool = BusinessPool.start(POOL_THREADS);
    private final ExecutorService jdkPool = Executors.newFixedThreadPool(POOL_THREADS);

    @TearDown
    public void stop() {
        reactorPool.close();
        jdkPool.close();
    }

    @Benchmark
    @Baseline
    public void stayOnLoop(ReactorLoop reactor) throws InterruptedException {
        new Trips(reactor.loop, Runnable::run).make();
    }

    @Benchmark
    public void reactor(ReactorLoop reactor) throws InterruptedException {
        new Trips(reactor.loop, reactorPool.from(reactor.loop)).make();
    }

    @Benchmark
    public void netty(NettyLoop netty) throws InterruptedException {
        new Trips(netty.loop, jdkPool).make();
    }

    /** The loop's thread owns the count. */
    private static final class Trips implements Runnable {
        private final Semaphore done = new Semaphore(0);
        private final Executor loop;
        private final Executor pool;
        private final Runnable comeBack;
        private int left = TRIPS;

        Trips(Executor loop, Executor pool) {
            this.loop = loop;
            this.pool = pool;
            this.comeBack = () -> loop.execute(this);
        }

        void make() throws InterruptedException {
            loop.execute(this);
            done.acquire();
        }

        @Override
        public void run() {
            if (left-- > 0) {
                pool.execute(comeBack);
            } else {
                done.release();
            }
        }
    }
}
