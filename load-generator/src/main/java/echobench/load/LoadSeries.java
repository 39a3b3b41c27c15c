package echobench.load;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A window's figures over time. */
public record LoadSeries(List<Interval> intervals, @Nullable PerConnection perConnection) {
    /**
     * What completed in one stretch of time.
     *
     * @param startSeconds from the window's opening
     * @param completed echoes, including those of warm-up messages
     * @param latencyMicros of the window's messages; the drain's also has those that were given up on
     * @param drain whether this is the wait for late replies after the window
     */
    public record Interval(
            double startSeconds,
            double seconds,
            long completed,
            @Nullable Percentiles latencyMicros,
            boolean drain) {}

    /**
     * Each connection's worst latencies.
     *
     * @param worstMicros by connection, then by the interval of the message's intended time; 0 for no message
     */
    public record PerConnection(List<Integer> localPorts, List<List<Long>> worstMicros) {}
}
