package echobench.micro;

import echobench.api.EchoServerProvider;
import echobench.api.EchoServers;
import echobench.cli.Refusal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What a JMH command line selects, once it has been checked and our defaults have been added. */
record Selection(Options options, Set<BenchmarkListEntry> benchmarks) {
    private static final OutputFormat SILENT = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);

    /** Throws a {@link Refusal} for whatever JMH would refuse later, or would ignore. */
    static Selection of(List<String> arguments) {
        try {
            CommandLineOptions given = new CommandLineOptions(arguments.toArray(String[]::new));
            requireARun(given);
            for (var profiler : given.getProfilers()) {
                ProfilerFactory.getProfilerOrException(profiler);
            }
            Set<BenchmarkListEntry> found =
                    BenchmarkList.defaultList().find(SILENT, given.getIncludes(), given.getExcludes());
            requireMatches(given, found);
            requireKnownParameters(arguments, found);
            return new Selection(withDefaults(given), found);
        } catch (CommandLineOptionException | ProfilerException | PatternSyntaxException mistake) {
            throw Refusal.wrongUsage("JMH: "
                    + String.valueOf(mistake.getMessage()).lines().findFirst().orElse(""));
        }
    }

    /** The parameters of a benchmark, each with the values that it will take. */
    Map<String, Collection<String>> parameters(BenchmarkListEntry benchmark) {
        Map<String, Collection<String>> values = new LinkedHashMap<>();
        benchmark
                .getParams()
                .orElse(Map.of())
                .forEach((name, defaults) ->
                        values.put(name, options.getParameter(name).orElse(List.of(defaults))));
        return values;
    }

    private static void requireARun(CommandLineOptions given) {
        if (given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats()
                || given.getOutput().hasValue()) {
            throw Refusal.wrongUsage("JMH's -h, -o and listing options do not apply here; " + choices());
        }
    }

    private static void requireMatches(Options given, Set<BenchmarkListEntry> found) {
        for (String pattern : given.getIncludes()) {
            if (BenchmarkList.defaultList()
                    .find(SILENT, List.of(pattern), List.of())
                    .isEmpty()) {
                throw Refusal.wrongUsage("no benchmark matches '" + pattern + "'; " + choices());
            }
        }
        if (found.isEmpty()) {
            throw Refusal.wrongUsage("-e excludes every benchmark that was selected");
        }
    }

    /** JMH ignores a parameter that no benchmark has, and offers no list of those that were given. */
    private static void requireKnownParameters(List<String> arguments, Set<BenchmarkListEntry> found) {
        Set<String> known = new TreeSet<>();
        found.forEach(
                benchmark -> known.addAll(benchmark.getParams().orElse(Map.of()).keySet()));
        for (int i = 1; i < arguments.size(); i++) {
            String name = arguments.get(i).replaceFirst("=.*", "");
            if (arguments.get(i - 1).equals("-p") && !known.contains(name)) {
                throw Refusal.wrongUsage("no selected benchmark has a parameter '" + name + "'; they have " + known);
            }
        }
    }

    private static Options withDefaults(Options given) {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
        Set<String> allocationProfiler = Set.of("gc", GCProfiler.class.getName());
        if (given.getProfilers().stream().noneMatch(profiler -> allocationProfiler.contains(profiler.getKlass()))) {
            options.addProfiler(GCProfiler.class);
        }
        Collection<String> named =
                given.getParameter(ServerBenchmark.SERVER_PARAMETER).orElse(List.of());
        Stream<EchoServerProvider> servers = named.isEmpty()
                ? EchoServers.all().stream()
                        .filter(server -> server.whyUnavailable().isEmpty())
                : named.stream().map(Selection::availableServer);
        return options.param(
                        ServerBenchmark.SERVER_PARAMETER,
                        servers.map(EchoServerProvider::name).toArray(String[]::new))
                .build();
    }

    private static EchoServerProvider availableServer(String name) {
        EchoServerProvider server = EchoServers.named(name);
        server.whyUnavailable().ifPresent(reason -> {
            throw Refusal.couldNotRun(server.name() + " cannot run: " + reason);
        });
        return server;
    }

    private static String choices() {
        return BenchmarkList.defaultList().getAll(SILENT, List.of()).stream()
                .map(benchmark -> benchmark.getUserClassQName().replaceFirst(".*\\.", ""))
                .distinct()
                .sorted()
                .collect(Collectors.joining(", ", "the benchmarks are ", ""));
    }
}
