package echobench.suite.report;

import echobench.suite.analysis.Answer;
import echobench.suite.analysis.Cell;
import echobench.suite.analysis.Contender;
import echobench.suite.analysis.Figure;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Sweep;
import echobench.suite.analysis.Workload;
import echobench.suite.report.Section.Group;
import echobench.suite.report.Table.Entry;
import echobench.suite.stored.Phase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The decision table: workloads down, servers across, and no overall score. */
final class Decisions {
    static final String BADGES =
            "\"Best\" beats every other server on that workload: three or more repetitions, ranges that "
                    + "do not overlap, medians 10% apart. \"Tie\" marks the leaders that are too close to call. \"Undecided\" "
                    + "marks leaders of which one is only a lower bound or could not be ranked.";

    private Decisions() {}

    static Section section(List<Workload> workloads, Answer answer) {
        List<Group> groups = new ArrayList<>(tables(workloads));
        answer.workloads()
                .forEach(workload -> groups.add(Figures.group(workload, List.of(Figures.overview(workload)))));
        return new Section(
                "decision",
                "Which server for which work",
                "Under each figure is the range of its repetitions. " + BADGES,
                groups);
    }

    /** Rate first, then CPU and memory. A run with a single scenario and no sweep has only its own tables. */
    static List<Group> tables(List<Workload> workloads) {
        Set<Workload> singles = new HashSet<>(Sweep.singles(workloads));
        List<Workload> rows = workloads.stream()
                .filter(workload ->
                        hasPeak(workload) || (workload.kind() == Phase.Kind.OPEN_LOOP && singles.contains(workload)))
                .flatMap(workload -> workload.byVariant().stream())
                .toList();
        if (rows.stream().map(Workload::scenario).distinct().count() < 2 && singles.size() == workloads.size()) {
            return List.of();
        }
        return Stream.of(
                        group(
                                "Messages a second",
                                "Capacity where it was searched; elsewhere the peak throughput of a closed loop, "
                                        + "which promises nothing about latency.",
                                rows.stream().filter(Decisions::hasPeak).toList(),
                                Workload::mainMetric),
                        group(
                                "CPU per message",
                                "At its capacity or peak each server runs at its own rate; in an open loop all "
                                        + "are offered the same.",
                                rows,
                                _ -> Metric.CPU_PER_MESSAGE),
                        group("Resident memory", "The peak of the whole process.", rows, _ -> Metric.RESIDENT))
                .filter(group -> !group.blocks().isEmpty())
                .toList();
    }

    private static boolean hasPeak(Workload workload) {
        return workload.kind() == Phase.Kind.CLOSED_LOOP || workload.kind() == Phase.Kind.CAPACITY;
    }

    private static Group group(String title, String note, List<Workload> workloads, Function<Workload, Metric> metric) {
        List<String> servers = workloads.stream()
                .flatMap(workload -> workload.cells().stream())
                .map(Cell::contender)
                .sorted(Contender.ORDER)
                .map(Contender::server)
                .distinct()
                .toList();
        Table table = new Table(
                Table.prepend("Workload", servers.stream()),
                workloads.stream()
                        .map(workload -> row(workload, metric.apply(workload), servers))
                        .toList());
        return new Group(title, note, workloads.isEmpty() ? List.of() : List.of(table));
    }

    private static List<Entry> row(Workload workload, Metric metric, List<String> servers) {
        List<Figure> field = workload.figures(metric);
        String kind = metric == Metric.CAPACITY ? ": capacity" : metric == Metric.THROUGHPUT ? ": peak" : "";
        return Table.prepend(
                Entry.of(workload.title() + kind).withDetail(workload.conditions()),
                servers.stream()
                        .map(server -> workload.cells().stream()
                                .filter(cell -> cell.contender().server().equals(server))
                                .findFirst()
                                .map(cell -> Figures.marked(cell, metric, field))
                                .orElse(Entry.MISSING)));
    }
}
