package echobench.suite.plan;

import echobench.suite.scenario.Scenarios;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** How much to measure, and for how long. A scenario or an option may override any of it. */
public enum Profile {
    SMOKE("c10k once, with short windows: shows that everything works, and ranks nothing"),
    STANDARD("c10k, three times for each server"),
    FULL("every scenario three times, the claims and the microbenchmarks");

    private final String description;

    Profile(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    public List<String> scenarios() {
        return this == FULL ? Scenarios.BUILT_IN : List.of("c10k");
    }

    public int repetitions() {
        return this == SMOKE ? 1 : 3;
    }

    /** The least time under load before a trial's first window. */
    Duration warmup() {
        return Duration.ofMillis(this == SMOKE ? 2_000 : 4_000);
    }

    /** The time under each new load before its window. */
    Duration settle() {
        return Duration.ofMillis(500);
    }

    Duration window() {
        return Duration.ofMillis(this == SMOKE ? 1_500 : 3_000);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
