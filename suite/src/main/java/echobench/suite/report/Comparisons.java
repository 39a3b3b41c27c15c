package echobench.suite.report;

import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Recovery;
import echobench.suite.analysis.Sweep;
import echobench.suite.analysis.Workload;
import echobench.suite.report.Section.Group;
import echobench.suite.stored.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sorts workloads into sections by the shape of their data, so that a user's scenario is drawn like a built-in one. */
final class Comparisons {
    private static final String MARKS = "A hollow marker is an overloaded, generator-limited or partly failed point; "
            + "a cross at the top is one where every repetition failed or was interrupted.";

    private final List<Workload> all;
    private final List<Sweep> sweeps;
    private final List<Workload> singles;

    Comparisons(List<Workload> all) {
        this.all = all;
        sweeps = Sweep.among(all);
        singles = Sweep.singles(all);
    }

    List<Section> sections() {
        List<Workload> plain = singles.stream()
                .filter(workload -> workload.kind() != Phase.Kind.CAPACITY && !workload.churnsOrBursts())
                .toList();
        return List.of(
                new Section(
                        "load",
                        "Latency against offered load",
                        "Latency runs from when a message was due, so waiting in any queue counts. " + MARKS,
                        sweeps(sweep -> sweep.option().equals("rate"), Sweeps::group)),
                new Section(
                        "capacity",
                        "Capacity",
                        "The highest offered rate that a server really held, twice.",
                        groups(singles, workload -> workload.kind() == Phase.Kind.CAPACITY, Comparisons::capacity)),
                new Section(
                        "percentiles",
                        "Percentile curves",
                        "From the merged histograms of all repetitions. A closed loop sends only after a reply, so "
                                + "its times are service times and cannot be compared with latency.",
                        groups(
                                plain,
                                _ -> true,
                                workload -> Curves.chart(workload).stream().toList())),
                new Section(
                        "costs",
                        "Threads, memory and CPU",
                        "A bar is the median of the repetitions and its whisker their range.",
                        groups(plain, workload -> workload.variants().isEmpty(), Comparisons::costs)),
                new Section(
                        "timelines",
                        "Timelines",
                        "The first repetition of each server that did not fail.",
                        timelines(plain)),
                new Section(
                        "scaling",
                        "Connection scaling",
                        MARKS,
                        sweeps(sweep -> overConnections(sweep) && Figures.isLoaded(sweep.first()), Sweeps::group)),
                new Section(
                        "memory",
                        "Memory per connection",
                        "The slope over connection counts, fitted in each repetition. Resident memory occupies RAM; "
                                + "reserved memory is only address space; live memory is the heap and direct buffers "
                                + "after a full collection. Socket buffers are the kernel's and are in none of them.",
                        sweeps(sweep -> overConnections(sweep) && !Figures.isLoaded(sweep.first()), Sweeps::memory)),
                new Section(
                        "sweeps",
                        "Other sweeps",
                        MARKS,
                        sweeps(
                                sweep -> !overConnections(sweep)
                                        && !sweep.option().equals("rate"),
                                Sweeps::group)),
                variants(plain),
                new Section(
                        "churn", "Churn and recovery", "", groups(all, Workload::churnsOrBursts, Comparisons::churn)),
                new Section(
                        "connections",
                        "Latency by connection",
                        "",
                        all.stream().map(Claims::heatmaps).toList()));
    }

    private static boolean overConnections(Sweep sweep) {
        return sweep.option().equals("connections");
    }

    private List<Group> sweeps(Predicate<Sweep> test, Function<Sweep, Group> draw) {
        return sweeps.stream().filter(test).map(draw).toList();
    }

    private static List<Group> groups(
            List<Workload> workloads, Predicate<Workload> test, Function<Workload, List<? extends Block>> draw) {
        return workloads.stream()
                .filter(test)
                .map(workload -> Figures.group(workload, draw.apply(workload)))
                .toList();
    }

    private static List<Block> bars(Workload workload, Metric... metrics) {
        return Stream.of(metrics)
                .<Block>flatMap(metric -> Figures.bars(workload, metric).stream())
                .toList();
    }

    private static List<Block> costs(Workload workload) {
        return Figures.isLoaded(workload)
                ? bars(workload, Metric.THROUGHPUT, Metric.CPU_PER_MESSAGE, Metric.SWITCHES, Metric.RESIDENT)
                : bars(workload, Metric.THREADS, Metric.RESIDENT, Metric.RESERVED, Metric.CPU);
    }

    private static List<Block> capacity(Workload workload) {
        List<Block> blocks = new ArrayList<>(bars(workload, Metric.CAPACITY, Metric.CPU_PER_MESSAGE));
        return blocks.isEmpty() ? List.of(Figures.overview(workload)) : blocks;
    }

    /** Only the first workload under load starts unfolded. */
    private static List<Group> timelines(List<Workload> workloads) {
        Workload open = workloads.stream().filter(Figures::isLoaded).findFirst().orElse(null);
        return workloads.stream()
                .map(workload -> {
                    Group group = Figures.group(
                            workload,
                            Stream.concat(Timelines.load(workload).stream(), Timelines.server(workload).stream())
                                    .toList());
                    return workload.equals(open) ? group : group.fold();
                })
                .toList();
    }

    private static Section variants(List<Workload> plain) {
        Predicate<Workload> varied = workload -> !workload.variants().isEmpty();
        boolean offload = plain.stream()
                .filter(varied)
                .allMatch(workload -> workload.samples()
                        .flatMap(sample -> sample.trial().serverArguments().stream())
                        .anyMatch(word -> word.startsWith("--offload")));
        return new Section(
                "variants",
                offload ? "Inline against offload" : "Variants side by side",
                "A server appears once if the variants do not apply to it.",
                groups(
                        plain,
                        varied,
                        workload -> bars(
                                workload,
                                Metric.THROUGHPUT,
                                Metric.P99,
                                Metric.CPU_PER_MESSAGE,
                                Metric.THREADS,
                                Metric.RESIDENT)));
    }

    private static List<Block> churn(Workload workload) {
        List<Block> blocks = new ArrayList<>();
        if (workload.load().burst().isPresent()) {
            blocks.addAll(Timelines.load(workload));
            blocks.add(Figures.table(workload, List.of(Metric.RECOVERY, Metric.P99, Metric.MAX, Metric.RESIDENT)));
            blocks.add(new Block.Notes(List.of(Recovery.RULE, "A burst is meant to overload the server.")));
        } else {
            blocks.addAll(bars(
                    workload,
                    Metric.FIRST_ECHO_P50,
                    Metric.FIRST_ECHO_P99,
                    workload.mainMetric(),
                    Metric.CPU_PER_MESSAGE));
            blocks.add(
                    new Block.Notes(
                            List.of(
                                    "Time to first echo runs from when a new connection was due. It is "
                                            + "the median of the repetitions' percentiles, as no histogram of it is stored.",
                                    "Connections end by reset, so CPU per message includes each server's handling of that, not of an orderly close.")));
        }
        return blocks;
    }
}
