package echobench.suite.plan;

import echobench.suite.scenario.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command line and the host add to the scenarios.
 *
 * @param servers empty for each scenario's own
 * @param repetitions absent for the scenario's, or else the profile's
 * @param overrides options that beat those of the scenario files
 * @param generatorThreads the default of {@code --threads}
 */
public record PlanRequest(
        Profile profile,
        long seed,
        List<String> servers,
        @Nullable Integer repetitions,
        Settings overrides,
        int generatorThreads) {}
