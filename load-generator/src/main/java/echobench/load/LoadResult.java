package echobench.load;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The summary of one measured window.
 *
 * @param latencyMicros from a message's intended time to its last echoed byte; in a closed loop, the service time
 * @param sendLagMicros how late the generator itself was, without back-pressure; a closed loop has none
 * @param generatorBusy from 0 to 1: the share of the window in which the busiest thread did real work, not idle polling
 * @param stillClimbing whether the rate was still clearly rising through the window
 * @param firstEchoMicros under churn, from the intended start of a new connection to its first echo
 */
public record LoadResult(
        int formatVersion,
        Verdict verdict,
        List<String> reasons,
        Connections connections,
        Messages messages,
        Rate rate,
        @Nullable Percentiles latencyMicros,
        @Nullable Percentiles sendLagMicros,
        boolean closedLoop,
        double windowSeconds,
        double connectSeconds,
        double generatorBusy,
        boolean stillClimbing,
        @Nullable Percentiles firstEchoMicros,
        @Nullable Storm storm) {
    public static final int FORMAT_VERSION = 1;

    /** A connection is served once it has echoed a message. */
    public record Connections(int requested, int served, int lost) {}

    /** The messages meant for the window: {@code scheduled} is the sum of the rest. */
    public record Messages(long scheduled, long completed, long corrupt, long unanswered, long unsent) {}

    /** Messages a second. The target is the mean over the window, burst included; a closed loop has none. */
    public record Rate(@Nullable Double target, double achieved) {}

    /** The extra short connections of {@code --storm}; {@code achieved} is per second. */
    public record Storm(
            long attempted,
            long completed,
            double achieved,
            @Nullable Percentiles firstEchoMicros) {}

    /** The same figures under another verdict, whose reason comes first. */
    public LoadResult withVerdict(Verdict newVerdict, String reason) {
        return new LoadResult(
                formatVersion,
                newVerdict,
                Stream.concat(Stream.of(reason), reasons.stream()).toList(),
                connections,
                messages,
                rate,
                latencyMicros,
                sendLagMicros,
                closedLoop,
                windowSeconds,
                connectSeconds,
                generatorBusy,
                stillClimbing,
                firstEchoMicros,
                storm);
    }
}
