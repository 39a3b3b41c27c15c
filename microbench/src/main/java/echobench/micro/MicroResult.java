package echobench.micro;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One bar of a chart: one benchmark method with one set of parameters. A score is time per operation, so less is better.
 *
 * @param benchmark the group of results that answer one question, such as {@code round-trip}
 * @param baseline whether the others of its group are to be read against this one
 * @param error half the width of JMH's 99.9% interval; null when there are too few samples, never NaN
 * @param samples the measured iterations of all forks
 */
public record MicroResult(
        String benchmark,
        String question,
        String method,
        Map<String, String> params,
        boolean baseline,
        double score,
        @Nullable Double error,
        String unit,
        @Nullable Double allocatedBytesPerOp,
        int samples) {}
