package echobench.reactor;

/** A task that a loop is due to run. */
public interface Timer {
    /** Keeps the task from starting, if it has not yet, and lets go of it. Any thread may call this. */
    void cancel();
}
