package echobench.suite.analysis;

import java.util.Collection;
import java.util.Optional;

/** One figure over its repetitions: the median, and the range around it. */
public record Spread(double median, double least, double most, int repetitions) {
    public static final int REPETITIONS_TO_RANK = 3;
    public static final double MARGIN = 1.10;

    /** Empty when no repetition gave a reading. */
    public static Optional<Spread> of(Collection<Double> readings) {
        double[] sorted =
                readings.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        int n = sorted.length;
        return n == 0
                ? Optional.empty()
                : Optional.of(new Spread((sorted[(n - 1) / 2] + sorted[n / 2]) / 2, sorted[0], sorted[n - 1], n));
    }

    /** Whether there are enough repetitions for this figure to win or lose. */
    public boolean ranks() {
        return repetitions >= REPETITIONS_TO_RANK;
    }

    /** The one rule that names a winner: enough repetitions, ranges that do not overlap, medians 10% apart. */
    public boolean isClearlyAbove(Spread other) {
        return ranks() && other.ranks() && least > other.most && median >= other.median * MARGIN;
    }
}
