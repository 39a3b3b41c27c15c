package echobench.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echobench.child.ChildFailure;
import echobench.child.ChildProcess;
import echobench.child.JavaCommand;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
final class MicroMainTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    @Test
    void everyBenchmarkRunsAndEveryQuestionHasABaseline() throws Exception {
        List<MicroResult> results = run("-f 1 -wi 0 -i 1 -r 10ms");
        assertThat(results.stream()
                        .map(result -> result.benchmark() + result.method())
                        .distinct())
                .hasSameSizeAs(Selection.of(List.of()).benchmarks());
        assertThat(results).allSatisfy(result -> {
            assertThat(result.score()).isPositive().isFinite();
            assertThat(result.error()).isNull();
            assertThat(result.samples()).isOne();
            assertThat(result.question()).endsWith("?");
        });
        assertThat(results.stream().collect(Collectors.groupingBy(MicroResult::benchmark)))
                .allSatisfy((_, group) ->
                        assertThat(group).anyMatch(MicroResult::baseline).anyMatch(result -> !result.baseline()));
    }

    @Test
    void samplesOfAllForksGiveAnErrorAndAnAllocation() throws Exception {
        assertThat(run("ThreadStart.virtual -f 2 -wi 0 -i 3 -r 20ms"))
                .singleElement()
                .satisfies(result -> {
                    assertThat(result.samples()).isEqualTo(6);
                    assertThat(result.error()).isPositive();
                    assertThat(result.unit()).isEqualTo("us/op");
                    assertThat(result.allocatedBytesPerOp()).isGreaterThan(100);
                });
    }

    @Test
    void aBenchmarkThatThrowsEndsTheRunWithItsReason() {
        assertThatThrownBy(() -> run("RoundTrip -p server=bio -p bytes=0"))
                .isInstanceOf(ChildFailure.class)
                .hasMessageContaining("exited with code 1")
                .hasMessageEndingWith("bytes must be from 1 to 65536, not 0");
    }

    private List<MicroResult> run(String arguments) throws Exception {
        List<String> flags = List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow");
        JavaCommand command = new JavaCommand(List.of(), flags, MicroMain.class, List.of(arguments.split(" ")));
        List<MicroResult> results = new ArrayList<>();
        try (ChildProcess child = ChildProcess.start("JMH", command, folder.resolve("jmh.log"))) {
            MicroEvent event = child.receive(MicroEvent.class, PATIENCE);
            while (!event.done()) {
                results.add(event.result());
                event = child.receive(MicroEvent.class, PATIENCE);
            }
        }
        return results;
    }
}
