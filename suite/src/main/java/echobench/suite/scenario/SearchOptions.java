package echobench.suite.scenario;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that turns a phase into a capacity search. */
public final class SearchOptions {
    @Option(
            names = "--" + OptionNames.P99,
            paramLabel = "TIME",
            description = "Search for the highest rate that each server holds with p99 under this, such as 10ms.")
    private @Nullable Duration p99;

    public @Nullable Duration p99() {
        return p99;
    }
}
