package echobench.api.serve;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the suite asks of a server's process. None is sent while a window is open. */
public record Probe(Kind kind, @Nullable Window window) {
    public enum Kind {
        /** Sample the window by your own clock, and keep the samples. It has no answer. */
        WATCH,
        /** Answered by {@link Samples}, whether or not the window has closed. */
        SAMPLES,
        /** Answered by {@link LiveMemory}. */
        LIVE_MEMORY,
        /** Answered by a {@link ConnectionTrace.Snapshot}. */
        CONNECTIONS
    }

    /** A window to sample. It is gentle when latency is at stake, so that costly readings must be rare. */
    public record Window(long opensInNanos, long lengthNanos, long stepNanos, boolean gentle) {}

    /** In order of time. The first and the last have their usage. Empty if the window never opened. */
    public record Samples(List<ProcessSample> samples) {}
}
