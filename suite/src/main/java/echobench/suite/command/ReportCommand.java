package echobench.suite.command;

import echobench.cli.ExitCode;
import echobench.suite.report.Report;
import echobench.suite.stored.RunFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Rebuilds the report of a stored run.",
        footer = {"", "Example:", "  echobench report results/reference"})
final class ReportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "RUN", description = "The run's folder.")
    private Path run;

    @Override
    public Integer call() throws IOException {
        writeAndShow(RunFolder.existing(run), spec.commandLine().getOut());
        return ExitCode.DONE;
    }

    static void writeAndShow(RunFolder folder, PrintWriter out) throws IOException {
        out.println(Report.write(folder).stripTrailing());
        out.println();
        out.println(
                "Report: " + folder.path().resolve(Report.PAGE).toAbsolutePath().normalize());
    }
}
