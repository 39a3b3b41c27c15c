package echobench.netty;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * Threads for work that may block. As in the hand-written Reactor, a loop wakes them only once it has served every
 * ready socket, so the first to wake finds all their jobs. Any thread may submit.
 */
final class BusinessPool implements AutoCloseable {
    /** It needs no bound: a connection has at most one job in it. */
    private final Queue<Runnable> jobs = new ConcurrentLinkedQueue<>();

    private final ThreadPoolExecutor threads;
    private final Runnable drain = this::drain;
    private final Runnable wakeOne = this::wakeOne;

    BusinessPool(int size, ThreadFactory factory) {
        // With a drain already waiting for every thread, one more would add nothing, and is discarded.
        threads = new ThreadPoolExecutor(
                size,
                size,
                0,
                SECONDS,
                new ArrayBlockingQueue<>(size),
                factory,
                new ThreadPoolExecutor.DiscardPolicy());
    }

    void start() {
        threads.prestartAllCoreThreads();
    }

    void submit(Runnable job, Executor loop) {
        jobs.add(job);
        loop.execute(wakeOne);
    }

    @Override
    public void close() {
        jobs.clear();
        threads.close();
    }

    private void wakeOne() {
        if (!jobs.isEmpty()) {
            threads.execute(drain);
        }
    }

    private void drain() {
        for (Runnable job; !threads.isShutdown() && (job = jobs.poll()) != null; ) {
            job.run();
        }
    }
}
