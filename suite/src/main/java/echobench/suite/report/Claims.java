package echobench.suite.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import echobench.structure.Finding;
import echobench.structure.Lanes;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Results;
import echobench.suite.analysis.Unit;
import echobench.suite.analysis.Workload;
import echobench.suite.report.Section.Group;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** The scorecard, the two pictures that explain it, and the figures behind it. */
final class Claims {
    private static final List<Metric> EVIDENCE = List.of(
            Metric.CAPACITY,
            Metric.THROUGHPUT,
            Metric.ACHIEVED,
            Metric.P50,
            Metric.P99,
            Metric.MAX,
            Metric.STORM,
            Metric.TIMER_LATENESS,
            Metric.CPU,
            Metric.CPU_PER_MESSAGE,
            Metric.SWITCHES,
            Metric.THREADS,
            Metric.RESIDENT,
            Metric.RESERVED);

    private Claims() {}

    static Section section(Results results) {
        List<Finding> claims = results.run().claims();
        List<Group> groups = new ArrayList<>();
        if (!claims.isEmpty()) {
            groups.add(new Group("", "", List.of(new Block.Scorecard(claims))));
        }
        results.experiments().forEach(workload -> groups.add(heatmaps(workload)));
        claims.forEach(claim -> groups.add(new Group(
                "Which thread served which connection: " + claim.id(),
                "A lane is a thread and a colour is a connection. A diamond is its accept, a dot one of its reads.",
                claim.lanes().stream().map(Claims::lanes).toList())));
        results.experiments()
                .forEach(workload -> groups.add(Figures.group(workload, List.of(Figures.table(workload, EVIDENCE)))
                        .fold()));
        return new Section(
                "claims",
                "Claims about the threading model",
                "Each verdict comes from what this run observed, on this host.",
                groups);
    }

    static Group heatmaps(Workload workload) {
        return new Group(
                "Who waits when a thread is busy: " + workload.title(),
                Figures.note(workload.conditions(), List.of(Heatmaps.NOTE)),
                Heatmaps.of(workload));
    }

    private static Block.Chart lanes(Lanes trace) {
        var byThread = trace.events().stream()
                .sorted(Comparator.comparingInt(
                                (Lanes.Event event) -> event.thread().length())
                        .thenComparing(Lanes.Event::thread))
                .collect(groupingBy(Lanes.Event::thread, LinkedHashMap::new, toList()));
        List<String> threads = List.copyOf(byThread.keySet());
        List<Plot.Point> points = trace.events().stream()
                .map(event -> new Plot.Point(
                        (float) event.millis(),
                        (float) threads.indexOf(event.thread()),
                        (float) event.connection(),
                        event.kind() + " of connection " + event.connection() + " at " + Unit.number(event.millis())
                                + " ms",
                        event.kind().equals("accept")))
                .toList();
        Plot plot = new Plot(
                Plot.Kind.LANES,
                new Plot.Axis("Time (ms)"),
                new Plot.Axis("Thread", false, threads),
                List.of(new Plot.Series(trace.subject(), Palette.NONE, 0, points)));
        Table table = new Table(
                List.of("Thread", "Accepted connections", "Read connections"),
                byThread.entrySet().stream()
                        .map(lane -> Table.row(
                                lane.getKey(),
                                connections(lane.getValue().stream(), "accept"),
                                connections(lane.getValue().stream(), "read")))
                        .toList());
        return new Block.Chart(trace.subject(), plot, table);
    }

    private static String connections(Stream<Lanes.Event> events, String kind) {
        return events.filter(event -> event.kind().equals(kind))
                .map(Lanes.Event::connection)
                .distinct()
                .sorted()
                .map(String::valueOf)
                .collect(joining(", "));
    }
}
