package echobench.suite.plan;

import echobench.suite.stored.Run.ScenarioNote;
import echobench.suite.stored.Run.SkippedServer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a run will do, in order. It is stored as {@code plan.json}, so that resuming needs no scenario file.
 *
 * @param claims the ids of the claims to decide
 * @param jmhArguments absent when the microbenchmarks are not to run
 */
public record Plan(
        List<ScenarioNote> scenarios,
        List<SkippedServer> skippedServers,
        List<TrialPlan> trials,
        List<String> claims,
        @Nullable List<String> jmhArguments) {

    public static final String FILE = "plan.json";
}
