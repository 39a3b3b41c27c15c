package echobench.load;

import org.jspecify.annotations.Nullable;

/** What a {@link LoadWorker} tells its parent. Every phase ends in one {@code RESULT} or one {@code REFUSED}. */
public record LoadEvent(
        Kind kind,
        @Nullable Measurement measurement,
        @Nullable String problem) {
    public enum Kind {
        READY,
        /** About every second of a phase, outside its window. */
        ALIVE,
        WINDOW_OPENED,
        WINDOW_CLOSED,
        /** Carries the measurement. */
        RESULT,
        /** Carries the problem that kept the phase from running. */
        REFUSED
    }

    static LoadEvent of(Kind kind) {
        return new LoadEvent(kind, null, null);
    }
}
