package echobench.suite.scenario;

import echobench.api.serve.ServerSetup;
import echobench.cli.Commands;
import echobench.cli.Refusal;
import echobench.load.LoadOptions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;

/** The options that a scenario may set. They are read off the picocli declarations, so no list can fall behind. */
public final class OptionNames {
    public static final String JVM_ARG = "jvm-arg";
    public static final String CONNECTIONS = "connections";
    public static final String P99 = "p99";

    private static final List<Supplier<Object>> SERVER_SIDE = List.of(ServerSetup::new, JvmOptions::new);
    private static final List<Supplier<Object>> LOAD_SIDE = List.of(LoadOptions::new, SearchOptions::new);
    private static final Map<String, Supplier<Object>> SERVER = byName(SERVER_SIDE);
    private static final Map<String, Supplier<Object>> LOAD = byName(LOAD_SIDE);

    private OptionNames() {}

    /** Options that need a fresh server to change. */
    public static Set<String> ofServer() {
        return SERVER.keySet();
    }

    /** Options that may change from phase to phase. */
    public static Set<String> ofLoad() {
        return LOAD.keySet();
    }

    /** Throws a {@link Refusal} unless the option's own parser reads the value. */
    static void checkValue(String name, String value) {
        Commands.parse(
                Objects.requireNonNull(SERVER.getOrDefault(name, LOAD.get(name)))
                        .get(),
                List.of(argument(name, value)));
    }

    public static List<String> arguments(Map<String, String> options) {
        return options.entrySet().stream()
                .map(option -> argument(option.getKey(), option.getValue()))
                .toList();
    }

    private static String argument(String name, String value) {
        return "--" + name + "=" + value;
    }

    private static Map<String, Supplier<Object>> byName(List<Supplier<Object>> owners) {
        return owners.stream()
                .flatMap(owner -> CommandSpec.forAnnotatedObject(owner.get()).options().stream()
                        .map(option -> Map.entry(option.longestName().substring(2), owner)))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
