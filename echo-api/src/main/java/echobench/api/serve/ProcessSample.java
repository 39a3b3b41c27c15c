package echobench.api.serve;

import echobench.linux.Resources;
import org.jspecify.annotations.Nullable;

/**
 * One reading of the server's process. The counters are totals since it started, and the time is by its own clock.
 *
 * @param usage left out where reading it would disturb the measurement
 * @param timers how many timers of {@code --timer-probe} have fired
 * @param timerLatenessNanos the sum of their lateness
 */
public record ProcessSample(
        long nanos,
        int threads,
        long rssBytes,
        long reservedBytes,
        @Nullable Resources usage,
        long gcCount,
        long gcMillis,
        long jitMillis,
        long timers,
        long timerLatenessNanos) {}
