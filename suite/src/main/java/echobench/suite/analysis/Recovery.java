package echobench.suite.analysis;

import echobench.cli.Commands;
import echobench.load.LoadOptions;
import echobench.load.LoadSeries.Interval;
import echobench.load.Percentiles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How long a server takes to get over a burst. */
public final class Recovery {
    public static final String RULE = "Recovery time runs from the end of the burst until each interval's p99 is back "
            + "under twice its median before the burst, plus 1 ms (or under 1% of its peak, if that is more), "
            + "and stays there for 2 s or to the end of the "
            + "window. It is known only to the length of an interval.";

    private static final double STAYS_SECONDS = 2;
    private static final double SLACK_MICROS = 1_000;
    private static final double NOISE_SHARE = 0.01;
    private static final double ROUNDING_SECONDS = 1e-3;

    private Recovery() {}

    /** Empty without a burst, or without a calm time before and after it; infinite if the window ended first. */
    static Optional<Double> micros(Sample sample) {
        List<String> burstWords = sample.phase().arguments().stream()
                .filter(word -> word.startsWith("--burst-"))
                .toList();
        if (burstWords.isEmpty()) {
            return Optional.empty();
        }
        return Commands.parse(new LoadOptions(), sample.phase().arguments())
                .burst()
                .flatMap(burst ->
                        sample.series().flatMap(series -> micros(series.load().intervals(), burst)));
    }

    static Optional<Double> micros(List<Interval> intervals, LoadOptions.Burst burst) {
        double start = burst.at().toNanos() / 1e9;
        double end = start + burst.length().toNanos() / 1e9;
        List<Interval> after = intervals.stream()
                .filter(interval -> !interval.drain() && interval.startSeconds() >= end - ROUNDING_SECONDS)
                .toList();
        // A quiet host's p99 still jumps by milliseconds, which must not pass for the rest of a backlog of seconds.
        double noiseMicros = NOISE_SHARE
                * intervals.stream()
                        .flatMap(interval -> Stream.ofNullable(interval.latencyMicros()))
                        .mapToDouble(Percentiles::p99)
                        .max()
                        .orElse(0);
        return Spread.of(intervals.stream()
                        .filter(interval -> interval.startSeconds() + interval.seconds() <= start + ROUNDING_SECONDS)
                        .flatMap(interval -> Stream.ofNullable(interval.latencyMicros()))
                        .map(Percentiles::p99)
                        .toList())
                .filter(_ -> !after.isEmpty())
                .map(before -> Math.max(2 * before.median() + SLACK_MICROS, noiseMicros))
                .map(calmMicros -> Math.max(0, calmFrom(after, calmMicros) - end) * 1e6);
    }

    private static double calmFrom(List<Interval> after, double calmMicros) {
        double since = Double.POSITIVE_INFINITY;
        for (Interval interval : after) {
            // An interval in which nothing came back is a stall, not calm.
            if (interval.latencyMicros() == null || interval.latencyMicros().p99() > calmMicros) {
                since = Double.POSITIVE_INFINITY;
                continue;
            }
            since = Math.min(since, interval.startSeconds());
            if (interval.startSeconds() + interval.seconds() - since >= STAYS_SECONDS - ROUNDING_SECONDS) {
                break;
            }
        }
        return since;
    }
}
