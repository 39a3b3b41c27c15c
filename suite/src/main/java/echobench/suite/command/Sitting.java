package echobench.suite.command;

import echobench.api.serve.ServerSetup;
import echobench.cli.Commands;
import echobench.cli.ExitCode;
import echobench.cli.Interruption;
import echobench.cli.Refusal;
import echobench.load.LoadOptions;
import echobench.load.Verdict;
import echobench.structure.Finding;
import echobench.suite.host.CpuLayout;
import echobench.suite.host.HostChecks;
import echobench.suite.host.HostChecks.Check;
import echobench.suite.host.HostFacts;
import echobench.suite.host.HostLock;
import echobench.suite.plan.JvmArguments;
import echobench.suite.plan.Plan;
import echobench.suite.plan.TrialPlan;
import echobench.suite.plan.TrialPlan.Configuration;
import echobench.suite.run.Ledger;
import echobench.suite.run.Runner;
import echobench.suite.stored.Environment;
import echobench.suite.stored.Run;
import echobench.suite.stored.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the measuring commands share: check the host, carry out a plan, write the report, choose the exit code. */
final class Sitting {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", description = "The run's folder. Default: a new one under results/.")
    private @Nullable Path out;

    @Option(names = "--dry-run", description = "Print the plan and its duration, and measure nothing.")
    private boolean dryRun;

    private interface Opening {
        Ledger open(Environment host) throws IOException;
    }

    int start(Plan plan, Ledger.Heading heading, CpuLayout cpus) throws IOException, InterruptedException {
        String stamp =
                DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss").format(LocalDateTime.now(ZoneId.systemDefault()));
        RunFolder folder = new RunFolder(out != null ? out : Path.of("results", stamp + "-" + heading.profile()));
        return carryOut(plan, folder, cpus, host -> Ledger.create(folder, heading, host, plan));
    }

    int resume(RunFolder folder, CpuLayout cpus) throws IOException, InterruptedException {
        Plan plan = folder.read(Plan.FILE, Plan.class);
        return carryOut(plan, folder, cpus, host -> Ledger.resume(folder, host, plan));
    }

    private int carryOut(Plan plan, RunFolder folder, CpuLayout cpus, Opening opening)
            throws IOException, InterruptedException {
        List<Configuration> configurations =
                plan.trials().stream().map(TrialPlan::configuration).distinct().toList();
        configurations.stream()
                .map(Configuration::jvmArguments)
                .filter(arguments -> !arguments.equals(JvmArguments.DEFAULTS))
                .distinct()
                .forEach(HostChecks::tryJvm);
        if (dryRun) {
            spec.commandLine().getOut().print(PlanText.of(plan));
            spec.commandLine().getOut().flush();
            return ExitCode.DONE;
        }
        Environment host = HostFacts.environment(cpus);
        checkHost(host, configurations);
        AtomicBoolean stop = new AtomicBoolean();
        try (HostLock _ = HostLock.acquire();
                Interruption _ = Interruption.raising(stop)) {
            cpus.moveAside();
            Run run = new Runner(plan, opening.open(host), cpus, stop::get)
                    .run(spec.commandLine().getErr());
            ReportCommand.writeAndShow(folder, spec.commandLine().getOut());
            if (run.status() == Run.Status.INTERRUPTED) {
                spec.commandLine()
                        .getErr()
                        .println("Interrupted. To go on: scripts/bench.sh --resume " + folder.path());
            }
            return exitCode(run);
        }
    }

    private void checkHost(Environment host, List<Configuration> configurations) {
        if (configurations.isEmpty()) {
            return;
        }
        List<LoadOptions> loads = configurations.stream()
                .flatMap(configuration -> configuration.phases().stream())
                .map(phase -> phase.arguments())
                .distinct()
                .map(arguments -> Commands.parse(new LoadOptions(), arguments))
                .toList();
        int backlog = configurations.stream()
                .map(Configuration::serverArguments)
                .distinct()
                .mapToInt(arguments -> ServerSetup.parse(arguments).options().backlog())
                .max()
                .orElseThrow();
        for (Check check : HostChecks.of(host, HostChecks.Demand.of(loads, backlog))) {
            String text = check.finding() + ". To fix: " + check.fix();
            switch (check.level()) {
                case BLOCKED -> throw Refusal.couldNotRun(text);
                case WARNING -> spec.commandLine().getErr().println("warning: " + text);
                case OK -> {}
            }
        }
    }

    /** An overloaded server or a refuted guess is a result; a wrong byte or a broken threading model is a failure. */
    static int exitCode(Run run) {
        if (run.status() == Run.Status.INTERRUPTED) {
            return ExitCode.INTERRUPTED;
        }
        if (run.trials().stream().anyMatch(trial -> trial.has(Verdict.FAILED))
                || run.claims().stream().anyMatch(Finding::broken)) {
            return ExitCode.BAD_FINDING;
        }
        return run.problems().isEmpty() ? ExitCode.DONE : ExitCode.COULD_NOT_RUN;
    }
}
