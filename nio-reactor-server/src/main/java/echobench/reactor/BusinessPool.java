package echobench.reactor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Threads for work that may block. They share one queue, so no job waits while a thread is free. The queue needs no
 * bound of its own: {@link Offload} keeps at most one job per connection in it. Any thread may submit.
 */
public final class BusinessPool implements Executor, AutoCloseable {
    private final List<Thread> threads = new ArrayList<>();
    /** Also the lock, which guards itself and {@code open}. */
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private final Runnable wakeOne = this::wakeOne;
    private boolean open = true;

    private BusinessPool() {}

    public static BusinessPool start(int size) {
        BusinessPool pool = new BusinessPool();
        Thread.Builder builder = Thread.ofPlatform().name("reactor-business-", 0);
        try {
            for (int i = 0; i < size; i++) {
                pool.threads.add(builder.start(pool::run));
            }
        } catch (OutOfMemoryError noThread) {
            pool.close();
            throw noThread;
        }
        return pool;
    }

    @Override
    public void execute(Runnable job) {
        enqueue(job);
        wakeOne();
    }

    /**
     * This pool as a loop should use it. A woken thread may take the loop's core, so waking one for each job costs two
     * context switches a job. Here the wake-up waits until the loop has served every ready socket; the first thread
     * to wake then finds all their jobs.
     */
    public Executor from(EventLoop loop) {
        return job -> {
            enqueue(job);
            loop.execute(wakeOne);
        };
    }

    /** Drops the waiting jobs and interrupts the running ones. */
    @Override
    public void close() {
        synchronized (jobs) {
            open = false;
            jobs.clear();
        }
        Threads.end(threads);
    }

    private void enqueue(Runnable job) {
        synchronized (jobs) {
            if (open) {
                jobs.add(job);
            }
        }
    }

    private void wakeOne() {
        synchronized (jobs) {
            if (!jobs.isEmpty()) {
                jobs.notify();
            }
        }
    }

    private void run() {
        for (Runnable job; (job = take()) != null; ) {
            EventLoop.runGuarded(job);
        }
    }

    /** The next job, or null once the pool has closed. */
    private @Nullable Runnable take() {
        synchronized (jobs) {
            while (open && jobs.isEmpty()) {
                try {
                    jobs.wait();
                } catch (InterruptedException _) {
                    // Only `open` ends a thread; an interrupt that a job left behind must not shrink the pool.
                }
            }
            return jobs.poll();
        }
    }
}
