package echobench.api;

import java.time.Duration;
import java.util.concurrent.Executor;

/** An event loop as experiments see it: a place to run tasks and timers. Any thread may submit them. */
public interface Loop extends Executor {
    /** Runs the task on the loop's thread, no sooner than the delay from now. */
    void after(Duration delay, Runnable task);
}
