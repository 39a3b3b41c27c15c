package echobench.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CompletableFuture;

/** Turns Ctrl-C and SIGTERM into a request to stop, and holds the JVM's exit until the results are saved. */
public final class Interruption implements AutoCloseable {
    private static final int MOST_SECONDS_TO_SAVE = 60;

    private final CompletableFuture<Boolean> saved = new CompletableFuture<>();
    private volatile boolean requested;

    private Interruption() {}

    public static Interruption watch() {
        Interruption interruption = new Interruption();
        Runtime.getRuntime().addShutdownHook(new Thread(interruption::hold, "interruption"));
        return interruption;
    }

    public boolean requested() {
        return requested;
    }

    /** The results are saved, and the JVM may end. */
    @Override
    public void close() {
        saved.complete(true);
    }

    private void hold() {
        if (!saved.isDone()) {
            requested = true;
            saved.completeOnTimeout(false, MOST_SECONDS_TO_SAVE, SECONDS).join();
            Runtime.getRuntime().halt(ExitCode.INTERRUPTED);
        }
    }
}
