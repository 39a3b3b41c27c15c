package echobench.load;

import static echobench.load.KnownServer.ECHO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echobench.child.Json;
import echobench.cli.Commands;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.HistogramLogProcessor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LoadCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    public static void main(String[] arguments) {
        System.exit(Commands.of(new LoadCommand()).execute(arguments));
    }

    @Test
    void writesASummaryJsonAndALogThatHdrHistogramReads() throws IOException, InterruptedException {
        try (KnownServer server = KnownServer.delaying(300)) {
            int code = execute(
                    "localhost:" + server.port(),
                    "-c4",
                    "-R100",
                    "-d1",
                    "--warmup=0",
                    "-L",
                    "--json",
                    file("r.json"),
                    "--hlog",
                    file("r.hlog"),
                    "--series",
                    file("s.json"));
            assertThat(code).as("%s%s", out, err).isZero();
        }
        assertThat(out.toString()).contains("100 scheduled: 100 completed", "Verdict: ok", "Percentile");
        assertThat(err.toString()).contains("measuring").doesNotContain("\r");
        JsonNode json = Json.MAPPER.readTree(folder.resolve("r.json"));
        assertThat(json.at("/verdict").asString()).isEqualTo("ok");
        assertThat(json.at("/messages/completed").asInt()).isEqualTo(100);
        assertThat(json.at("/latencyMicros/p50").asDouble()).isGreaterThanOrEqualTo(300_000);
        assertThat(Json.MAPPER
                        .readValue(folder.resolve("s.json"), LoadSeries.class)
                        .intervals())
                .hasSize(2);
        Thread processor = new HistogramLogProcessor(new String[] {"-i", file("r.hlog"), "-o", file("processed")});
        processor.start();
        processor.join();
        assertThat(folder.resolve("processed.hgrm")).content().containsPattern("Total count += +100]");
    }

    @Test
    void aBadVerdictExitsWithThree() throws IOException {
        try (KnownServer server = new KnownServer((socket, _) -> socket.close())) {
            assertThat(execute(server.target(), "-L")).isEqualTo(3);
        }
        assertThat(out.toString()).contains("Verdict: failed", "only 0 of 10").doesNotContain("NaN");
    }

    @Test
    void anUnwritableFileIsRefusedBeforeAnyLoad() throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            assertThat(execute(server.target(), "--json", file("r.json"), "--hlog", file("missing/r.hlog")))
                    .isEqualTo(1);
            assertThat(server.accepted()).isZero();
        }
        assertThat(err.toString()).hasLineCount(1).contains("--hlog", "missing");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void moreConnectionsThanDescriptorsAreRefusedWithTheFix() throws IOException, InterruptedException {
        try (KnownServer server = new KnownServer(ECHO)) {
            assertThat(fork(List.of("prlimit", "--nofile=500:500"), server.target(), "-c1k")
                            .waitFor())
                    .isEqualTo(1);
            assertThat(server.accepted()).isZero();
        }
        assertThat(folder.resolve("output")).content().hasLineCount(1).contains("limit is 500", "ulimit");
    }

    @Test
    void ctrlCKeepsWhatWasMeasured() throws IOException, InterruptedException {
        try (KnownServer server = new KnownServer(ECHO)) {
            // A build that runs in the background hands down an ignored SIGINT. A small load needs few descriptors.
            Process load = fork(
                    List.of("env", "--default-signal=INT", "prlimit", "--nofile=500:500"),
                    server.target(),
                    "-R100",
                    "-d2m",
                    "--warmup=0",
                    "--json",
                    file("r.json"));
            try {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> Files.readString(folder.resolve("output")).contains("measuring"));
                new ProcessBuilder("sh", "-c", "kill -INT " + load.pid())
                        .start()
                        .waitFor();
                assertThat(load.waitFor()).isEqualTo(130);
            } finally {
                load.destroyForcibly();
            }
        }
        LoadResult result = Json.MAPPER.readValue(folder.resolve("r.json"), LoadResult.class);
        assertThat(result.verdict()).isEqualTo(Verdict.INTERRUPTED);
        assertThat(result.messages().completed()).isGreaterThan(50);
        assertThat((double) result.messages().scheduled()).isEqualTo(Math.ceil(result.windowSeconds() * 100));
    }

    private int execute(String... arguments) {
        return Commands.of(new LoadCommand())
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }

    private Process fork(List<String> wrapper, String... arguments) throws IOException {
        List<String> words = new ArrayList<>(wrapper);
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
        words.add(LoadCommandTest.class.getName());
        words.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(words)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile());
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return builder.start();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
