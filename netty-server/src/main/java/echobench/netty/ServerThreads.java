package echobench.netty;

import echobench.api.Work;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes a server's threads, and cuts their work short when it closes. Any thread may use it. */
final class ServerThreads {
    private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();
    private volatile boolean closing;

    /** Netty's allocator and recycler keep their caches only on a {@link FastThreadLocalThread}. */
    ThreadFactory named(String role) {
        AtomicInteger index = new AtomicInteger();
        return task -> {
            Thread thread = new FastThreadLocalThread(task, "netty-" + role + "-" + index.getAndIncrement());
            threads.add(thread);
            return thread;
        };
    }

    /** The interrupt ends work that has begun. The flag stops later work, since a loop may clear the interrupt. */
    void perform(Work work) {
        if (!closing) {
            work.perform();
        }
    }

    void abandonWork() {
        closing = true;
        threads.forEach(Thread::interrupt);
    }

    boolean isClosing() {
        return closing;
    }
}
