package echobench.load;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** A distribution of times, in microseconds. */
public record Percentiles(double p50, double p90, double p99, double p999, double max) {
    /** Reads a histogram of nanoseconds. */
    public static Percentiles of(Histogram nanos) {
        return new Percentiles(at(nanos, 50), at(nanos, 90), at(nanos, 99), at(nanos, 99.9), at(nanos, 100));
    }

    /** Null for an empty histogram: a missing reading is not zero. */
    public static @Nullable Percentiles ofAny(Histogram nanos) {
        return nanos.getTotalCount() == 0 ? null : of(nanos);
    }

    private static double at(Histogram nanos, double percentile) {
        return Math.round(nanos.getValueAtPercentile(percentile) / 100.0) / 10.0;
    }
}
