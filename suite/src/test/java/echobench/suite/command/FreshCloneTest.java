package echobench.suite.command;

import static org.assertj.core.api.Assertions.assertThat;

import echobench.api.EchoServers;
import echobench.load.Verdict;
import echobench.suite.stored.Phase;
import echobench.suite.stored.Run;
import echobench.suite.stored.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The scripts, in a copy of the sources on a path with a space. */
class FreshCloneTest {
    @TempDir
    Path folder;

    @Tag("slow")
    @Timeout(value = 8, unit = TimeUnit.MINUTES)
    @Test
    void theSmokeProfileBuildsAndMeasuresEveryServerAtTenThousandConnections() throws IOException {
        ProcessBuilder bench =
                new ProcessBuilder(copy().resolve("scripts/bench.sh").toString(), "--profile", "smoke", "--out", "run");
        bench.environment().remove("JAVA_HOME");
        try (Cli cli = new Cli(folder, bench)) {
            assertThat(cli.exitCode()).as(cli.err()).isZero();
        }

        Run run = RunFolder.existing(folder.resolve("run")).run();
        assertThat(run.trials())
                .hasSize(EchoServers.all().size() - run.skippedServers().size())
                .allSatisfy(trial -> {
                    assertThat(trial.phases()).map(Phase::name).containsExactly("idle", "steady", "flat-out");
                    assertThat(trial.phases()).allSatisfy(phase -> {
                        assertThat(phase.verdict()).isNotIn(Verdict.FAILED, Verdict.INTERRUPTED);
                        assertThat(phase.load().connections().served()).isEqualTo(10_000);
                        assertThat(phase.serverProcess().peakThreads() > 10_000)
                                .isEqualTo(trial.server().equals("bio"));
                    });
                });
        assertThat(folder.resolve("run/report.html")).content().contains("reactor-multi");
    }

    @Test
    void aMissingMavenIsNamedWithHowToInstallIt() throws IOException {
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : List.of("bash", "dirname", "readlink", "grep", "find", "cksum", "sort", "mkdir", "flock")) {
            Files.copy(Path.of("/usr/bin", tool), tools.resolve(tool));
        }
        ProcessBuilder bench =
                new ProcessBuilder(copy().resolve("scripts/bench.sh").toString());
        bench.environment().put("PATH", tools.toString());
        bench.environment().put("JAVA_HOME", System.getProperty("java.home"));

        try (Cli cli = new Cli(folder, bench)) {
            assertThat(cli.exitCode()).isEqualTo(1);
            assertThat(cli.err()).contains("found no Maven", "apt install maven");
        }
    }

    private Path copy() throws IOException {
        Path root = Path.of("").toAbsolutePath().getParent();
        Path clone = folder.resolve("a clone");
        try (var files = Files.walk(root)) {
            for (Path file :
                    files.filter(Files::isRegularFile).map(root::relativize).toList()) {
                if (file.toString().matches("(\\.mvn|scripts|[^/.]+/src)/.*|([^/.]+/)?pom\\.xml")) {
                    Files.createDirectories(clone.resolve(file).getParent());
                    Files.copy(root.resolve(file), clone.resolve(file));
                }
            }
        }
        return clone;
    }
}
