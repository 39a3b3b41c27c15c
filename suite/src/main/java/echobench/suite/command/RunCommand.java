package echobench.suite.command;

import echobench.api.serve.ServerSetup;
import echobench.cli.Refusal;
import echobench.load.LoadOptions;
import echobench.suite.claims.Claims;
import echobench.suite.host.CpuLayout;
import echobench.suite.plan.PlanRequest;
import echobench.suite.plan.Planner;
import echobench.suite.plan.Profile;
import echobench.suite.run.Ledger;
import echobench.suite.scenario.JvmOptions;
import echobench.suite.scenario.OptionNames;
import echobench.suite.scenario.Scenario;
import echobench.suite.scenario.ScenarioFile;
import echobench.suite.scenario.Scenarios;
import echobench.suite.scenario.SearchOptions;
import echobench.suite.scenario.Settings;
import echobench.suite.stored.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = {
            "Measures the servers, stores the run and writes its report.",
            "Options of 'load' and 'serve' override those of the scenario files."
        },
        sortOptions = false,
        modelTransformer = RunCommand.Overrides.class,
        footer = {"", "Example:", "  echobench run -c 2000 --size 4KiB --servers bio,reactor-multi"})
final class RunCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--profile", paramLabel = "NAME", description = "smoke, standard or full. Default: standard.")
    private Profile profile = Profile.STANDARD;

    @Option(
            names = "--scenario",
            paramLabel = "NAME|FILE",
            description = "A built-in scenario or a YAML file, in place of the profile's. Repeatable.")
    private List<String> scenarioNames = new ArrayList<>();

    @Option(names = "--servers", paramLabel = "NAME", split = ",", description = "In place of each scenario's own.")
    private List<String> servers = new ArrayList<>();

    @Mixin
    private Sampling sampling = new Sampling();

    @Mixin
    private Sitting sitting = new Sitting();

    @Option(names = "--resume", paramLabel = "DIR", description = "Continue the interrupted run in this folder.")
    private @Nullable Path resume;

    @Mixin
    private JvmOptions jvm = new JvmOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        CpuLayout cpus = CpuLayout.ofHost();
        if (resume != null) {
            if (given().size() > 1) {
                throw Refusal.wrongUsage("--resume follows the stored plan, so it takes no other option");
            }
            return sitting.resume(RunFolder.existing(resume), cpus);
        }
        List<Scenario> scenarios = new ArrayList<>();
        for (String name : scenarioNames.isEmpty() ? profile.scenarios() : scenarioNames) {
            scenarios.add(Scenarios.named(name));
        }
        PlanRequest request = sampling.request(
                profile, servers.stream().map(ScenarioFile::server).toList(), overrides(), cpus);
        Planner planner = new Planner();
        boolean everything = profile == Profile.FULL && scenarioNames.isEmpty();
        if (everything) {
            // An experiment's options are what makes it one, so overrides stay out of it.
            ClaimsCommand.addExperiments(planner, Claims.ids(), sampling, cpus);
        }
        planner.compare(scenarios, request);
        return sitting.start(
                planner.plan(everything ? Claims.ids() : List.of(), everything ? List.of() : null),
                new Ledger.Heading(profile.toString(), request.seed(), sampling.command(spec)),
                cpus);
    }

    private List<OptionSpec> given() {
        return List.copyOf(spec.commandLine().getParseResult().matchedOptionsSet());
    }

    private Settings overrides() {
        Map<String, String> options = new LinkedHashMap<>();
        for (OptionSpec option : given()) {
            String name = option.longestName().substring(2);
            boolean ofScenario = OptionNames.ofLoad().contains(name)
                    || OptionNames.ofServer().contains(name);
            if (ofScenario && !Set.of(OptionNames.JVM_ARG, "seed").contains(name)) {
                options.put(name, option.stringValues().getLast());
            }
        }
        return new Settings(options, Map.of(), jvm.arguments());
    }

    /** Adds the options of a scenario, without the defaults in their help: here the scenario's values are the defaults. */
    static final class Overrides implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec run) {
            for (Object owner : List.of(new SearchOptions(), new LoadOptions(), new ServerSetup())) {
                for (OptionSpec option : CommandSpec.forAnnotatedObject(owner).options()) {
                    if (run.findOption(option.longestName()) == null) {
                        String help = String.join(" ", option.description()).replaceFirst(" Default: .*", "");
                        run.addOption(option.toBuilder().description(help).build());
                    }
                }
            }
            return run;
        }
    }
}
