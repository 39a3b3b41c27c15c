package echobench.load;

import org.jspecify.annotations.Nullable;

/** What a {@link LoadWorker} tells its parent. Every phase ends in one {@code RESULT} or one {@code REFUSED}. */
public record LoadEvent(
        Kind kind,
        @Nullable Long opensInNanos,
        @Nullable Measurement measurement,
        @Nullable String problem) {
    public enum Kind {
        READY,
        /** About every second of a phase, outside its window. */
        ALIVE,
        /** As the warm-up begins; carries the time until the window opens. Nothing is sent while it is open. */
        WINDOW_AHEAD,
        /** Carries the measurement. */
        RESULT,
        /** Carries the problem that kept the phase from running. */
        REFUSED
    }

    static LoadEvent of(Kind kind) {
        return new LoadEvent(kind, null, null, null);
    }
}
