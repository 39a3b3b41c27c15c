package echobench.suite.stored;

import echobench.load.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a capacity search.
 *
 * @param rate the highest rate, in messages a second, that was held twice; absent if none was
 * @param atLeast the server's own limit was not found: the generator gave out first, or the search ran out of steps
 */
public record Capacity(double p99TargetMicros, @Nullable Double rate, boolean atLeast, List<Step> steps) {
    public record Step(
            double rate,
            boolean held,
            Verdict verdict,
            @Nullable Double p99Micros) {}
}
