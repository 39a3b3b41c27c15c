package echobench.suite.report;

import static echobench.suite.stored.Phase.Kind.CAPACITY;
import static echobench.suite.stored.Phase.Kind.CLOSED_LOOP;
import static echobench.suite.stored.Phase.Kind.IDLE;
import static echobench.suite.stored.Phase.Kind.OPEN_LOOP;

import echobench.cli.Units;
import echobench.load.HistogramLog;
import echobench.load.LoadSeries;
import echobench.load.Verdict;
import echobench.micro.MicroResult;
import echobench.structure.ClaimVerdict;
import echobench.structure.Finding;
import echobench.structure.Lanes;
import echobench.suite.analysis.Contender;
import echobench.suite.stored.Capacity;
import echobench.suite.stored.Phase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded, made-up run with the shapes and the size of the full profile. */
final class FullRun {
    private static final List<String> FOUR = List.of("bio", "bio-virtual", "reactor-multi", "netty-epoll");

    private final Random random = new Random(1);
    private final RunBuilder run;
    private final UnaryOperator<String> name;

    /** Every name that a scenario file could give passes through {@code name}. */
    FullRun(RunBuilder run, UnaryOperator<String> name) {
        this.run = run;
        this.name = name;
    }

    void add() throws IOException {
        scenario(
                "c10k",
                Contender.BUILT_IN,
                null,
                server -> List.of(
                        reading(server, "idle", IDLE, 10_000),
                        reading(server, "steady", OPEN_LOOP, 10_000, "--rate=10k"),
                        reading(server, "flat-out", CLOSED_LOOP, 10_000)));
        scenario("few-busy", FOUR, null, server -> sweep(server, CLOSED_LOOP, "connections", "1", "4", "16", "64"));
        scenario("large-messages", FOUR, null, server -> sweep(server, CLOSED_LOOP, "size", "4KiB", "64KiB", "1MiB"));
        scenario(
                "latency-vs-load",
                FOUR,
                null,
                server -> sweep(server, OPEN_LOOP, "rate", "5k", "20k", "40k", "80k", "120k"));
        scenario("connection-scaling", FOUR, null, server -> {
            List<Reading> readings = new ArrayList<>(sweep(server, IDLE, "connections", "100", "1k", "5k", "10k"));
            readings.addAll(sweep(server, OPEN_LOOP, "connections", "100", "1k", "5k", "10k"));
            if (server.equals("bio")) {
                readings.getLast().crashed(name.apply("unable to create a thread"));
            }
            return readings;
        });
        scenario(
                "mostly-idle",
                FOUR,
                null,
                server -> List.of(reading(server, "load", OPEN_LOOP, 10_000, "--rate=10k", "--active=1k")));
        scenario(
                "churn",
                FOUR,
                null,
                server -> List.of(reading(server, "load", OPEN_LOOP, 100, "--rate=5k", "--messages-per-connection=5")));
        scenario("overload-recovery", FOUR, null, server -> List.of(burst(server)));
        scenario("capacity-echo", FOUR, null, server -> List.of(reading(server, "search", CAPACITY, 1_000)));
        for (String variant : List.of("inline", "offloaded")) {
            run.serverArguments = variant.equals("inline")
                    ? List.of("--work=sleep:1ms")
                    : List.of("--work=sleep:1ms", "--offload=64");
            scenario(
                    "blocking-work",
                    FOUR.subList(2, 4),
                    variant,
                    server -> List.of(blocking(server, variant.equals("inline") ? 900 : 30_000)));
        }
        run.serverArguments = List.of("--work=sleep:1ms");
        scenario("blocking-work", FOUR.subList(0, 2), null, server -> List.of(blocking(server, 50_000)));
        run.serverArguments = List.of();
        experiments();
        for (String server : Contender.BUILT_IN) {
            run.micro.add(new MicroResult(
                    "round-trip",
                    "What does one echo cost?",
                    "echo",
                    Map.of("server", server),
                    server.equals("bio"),
                    12 + 8 * random.nextDouble(),
                    2 * random.nextDouble(),
                    "us/op",
                    0.0,
                    5));
        }
    }

    private void experiments() throws IOException {
        run.experiment(name.apply("blocked-loop"));
        for (String variant : List.of("inline", "offloaded")) {
            scenario("blocked-loop", FOUR, variant, server -> List.of(stall(server, variant)));
        }
        List<Lanes.Event> events = IntStream.range(0, 48)
                .mapToObj(i -> new Lanes.Event(
                        i, name.apply(i < 8 ? "boss-0" : "worker-" + i % 4), i % 8, i < 8 ? "accept" : "read"))
                .toList();
        for (int claim = 0; claim < 20; claim++) {
            if (claim < 16) {
                run.experiment(name.apply("experiment-" + claim));
                scenario(
                        "experiment-" + claim,
                        FOUR,
                        null,
                        server -> sweep(server, OPEN_LOOP, "connections", "100", "1k", "10k"));
            }
            ClaimVerdict verdict = List.of(ClaimVerdict.values()).get(claim % 4);
            run.claims.add(new Finding(
                    "claim-" + claim,
                    name.apply("A channel stays on one loop for life"),
                    "Each channel sees one thread.",
                    "All 64 channels saw one thread.",
                    "On a plain pool, 64 saw several.",
                    verdict,
                    verdict == ClaimVerdict.CONDITIONAL ? "Until the pool is full." : null,
                    false,
                    claim == 0 ? List.of(new Lanes("Netty", events), new Lanes("Reactor", events)) : List.of()));
        }
    }

    private void scenario(String scenario, List<String> servers, String variant, Function<String, List<Reading>> phases)
            throws IOException {
        for (int repetition = 1; repetition <= 3; repetition++) {
            for (String server : servers) {
                run.trial(
                        name.apply(scenario),
                        server,
                        variant == null ? null : name.apply(variant),
                        repetition,
                        phases.apply(server));
            }
        }
    }

    private List<Reading> sweep(String server, Phase.Kind kind, String option, String... values) {
        return Stream.of(values)
                .map(value -> {
                    int connections = option.equals("connections") ? Units.count(value) : 1_000;
                    Reading reading = reading(server, kind.toString(), kind, connections);
                    if (!option.equals("connections")) {
                        reading.arguments.add("--" + option + "=" + value);
                    }
                    if (option.equals("rate") && Units.rate(value) > 1e6 / reading.cpuMicros) {
                        reading.verdict = Verdict.OVERLOADED;
                        reading.nanos = Reading.flat(1_000, 1e6);
                    }
                    reading.point = Map.of(option, option.equals("size") ? name.apply(value) : value);
                    return reading;
                })
                .toList();
    }

    private Reading reading(String server, String phase, Phase.Kind kind, int connections, String... arguments) {
        Reading reading = new Reading(name.apply(phase), kind, arguments);
        reading.arguments.add("--connections=" + connections);
        boolean bio = server.equals("bio");
        double noise = 1 + random.nextDouble() / 20;
        reading.cpuMicros = noise * (bio ? 6 + connections / 500.0 : server.equals("bio-virtual") ? 9 : 6);
        reading.rate = kind == OPEN_LOOP ? 10_000 : 1e6 / reading.cpuMicros;
        reading.threads = bio ? connections + 13 : 14;
        reading.rssBytes =
                (long) (noise * ((70 << 20) + connections * (bio ? 80e3 : server.equals("bio-virtual") ? 12e3 : 2e3)));
        double micros = reading.cpuMicros * (kind == CLOSED_LOOP ? connections : 6);
        reading.nanos = HistogramLog.newHistogram();
        random.doubles(500)
                .forEach(u -> reading.nanos.recordValueWithCount(
                        (long) (1e3 * micros / Math.pow(u + 1e-4, 0.4)), 1 + (long) (u * 400)));
        reading.p99MicrosAt = _ -> micros * (3 + random.nextDouble());
        if (kind == CLOSED_LOOP && server.equals("reactor-single")) {
            reading.verdict = Verdict.GENERATOR_LIMITED;
        }
        if (kind == CAPACITY) {
            reading.capacity = new Capacity(10_000, reading.rate * 0.8, server.equals("reactor-multi"), List.of());
        }
        return reading;
    }

    private Reading blocking(String server, double rate) {
        Reading reading = reading(server, "load", CLOSED_LOOP, 64);
        reading.rate = rate * (1 + random.nextDouble() / 20);
        return reading;
    }

    private Reading burst(String server) {
        Reading reading = reading(
                server, "load", OPEN_LOOP, 1_000, "--rate=10k", "--burst-rate=200k", "--burst-at=3s", "--burst-for=2s");
        reading.seconds = 14;
        reading.verdict = Verdict.OVERLOADED;
        reading.p99MicrosAt = second -> second >= 3 && second < (server.equals("bio") ? 9 : 6) ? 4e5 * second : 200;
        return reading;
    }

    private Reading stall(String server, String variant) {
        Reading reading = reading(server, "stall", OPEN_LOOP, 40, "--rate=2k");
        int threads = server.startsWith("bio") ? 40 : 4;
        int stalled = variant.equals("inline") ? threads : 40;
        reading.connectionThreads = IntStream.range(0, 40)
                .mapToObj(i -> name.apply("worker-" + i % threads))
                .toList();
        reading.perConnection = new LoadSeries.PerConnection(
                IntStream.range(0, 40).boxed().toList(),
                IntStream.range(0, 40)
                        .mapToObj(connection -> IntStream.range(0, 45)
                                .mapToObj(step -> connection % stalled == 0 && step >= 10 && step < 40
                                        ? (40L - step) * 100_000
                                        : 50L + random.nextInt(200))
                                .toList())
                        .toList());
        return reading;
    }
}
