package echobench.suite.scenario;

import echobench.cli.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Finds scenarios: built in, by name, or in a user's file. */
public final class Scenarios {
    /** In the order in which the full profile runs them. */
    public static final List<String> BUILT_IN = List.of(
            "c10k",
            "few-busy",
            "mostly-idle",
            "connection-scaling",
            "connection-memory",
            "latency-vs-load",
            "pipelined",
            "large-messages",
            "blocking-work",
            "cpu-work",
            "churn",
            "overload-recovery",
            "capacity-echo",
            "capacity-cpu",
            "capacity-blocking");

    private Scenarios() {}

    /** A built-in name always means the built-in scenario; {@code ./c10k} names a file. */
    public static Scenario named(String nameOrFile) throws IOException {
        Path file = Path.of(nameOrFile);
        boolean builtIn = BUILT_IN.contains(nameOrFile.strip().toLowerCase(Locale.ROOT));
        if (builtIn || (!nameOrFile.matches(".*[./].*") && !Files.exists(file))) {
            return packaged("", Spelling.among("scenario", nameOrFile, BUILT_IN));
        }
        if (Files.isDirectory(file)) {
            throw Refusal.wrongUsage(file + " is a folder, not a scenario file");
        }
        try (InputStream content = Files.newInputStream(file)) {
            return ScenarioFile.read(
                    nameOrFile, file.getFileName().toString().replaceFirst("(?i)\\.ya?ml$", ""), content);
        }
    }

    /** A scenario that decides claims. */
    public static Scenario experiment(String name) {
        return packaged("experiments/", name);
    }

    private static Scenario packaged(String folder, String name) {
        try (InputStream content = Scenarios.class.getResourceAsStream("/scenarios/" + folder + name + ".yaml")) {
            return ScenarioFile.read("scenario " + name, name, Objects.requireNonNull(content, name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
