package echobench.suite.report;

import echobench.suite.analysis.Cell;
import echobench.suite.analysis.Contender;
import echobench.suite.analysis.Figure;
import echobench.suite.analysis.MemorySlope;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Sweep;
import echobench.suite.analysis.Unit;
import echobench.suite.analysis.Words;
import echobench.suite.analysis.Workload;
import echobench.suite.report.Section.Group;
import echobench.suite.report.Table.Entry;
import echobench.suite.stored.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws figures along a swept option. */
final class Sweeps {
    private Sweeps() {}

    static Group group(Sweep sweep) {
        List<Metric> metrics = switch (sweep.first().kind()) {
            case IDLE -> List.of(Metric.RESIDENT, Metric.THREADS);
            case OPEN_LOOP ->
                List.of(
                        Metric.P99,
                        Metric.P50,
                        sweep.option().equals("rate") ? Metric.ACHIEVED : Metric.SWITCHES,
                        Metric.CPU_PER_MESSAGE,
                        Metric.FIRST_ECHO_P99);
            case CLOSED_LOOP -> List.of(Metric.THROUGHPUT, Metric.CPU_PER_MESSAGE, Metric.P99, Metric.RESIDENT);
            case CAPACITY -> List.of(Metric.CAPACITY, Metric.CPU_PER_MESSAGE);
        };
        List<Block> blocks = new ArrayList<>(charts(sweep, metrics));
        if (blocks.isEmpty()) {
            blocks.add(table(sweep, sweep.first().mainMetric()));
        }
        return new Group(sweep.title(), note(sweep), blocks);
    }

    /** The slopes of a sweep of idle connections, and the readings that they come from. */
    static Group memory(Sweep sweep) {
        List<Block> blocks = new ArrayList<>();
        for (Metric memory : List.of(Metric.RESIDENT, Metric.RESERVED, Metric.LIVE)) {
            slopes(sweep, memory).ifPresent(blocks::add);
        }
        blocks.addAll(charts(sweep, List.of(Metric.RESIDENT)));
        return new Group(sweep.title(), note(sweep), blocks);
    }

    static Table table(Sweep sweep, Metric metric) {
        List<List<Figure>> fields =
                sweep.points().stream().map(point -> point.figures(metric)).toList();
        return new Table(
                Table.prepend(
                        "Server", sweep.points().stream().map(point -> sweep.option() + " " + sweep.value(point))),
                sweep.contenders().stream()
                        .map(who -> Table.prepend(
                                Figures.name(who),
                                IntStream.range(0, fields.size())
                                        .mapToObj(index -> Sweep.cell(
                                                        sweep.points().get(index), who)
                                                .map(cell -> Figures.marked(cell, metric, fields.get(index)))
                                                .orElse(Entry.MISSING))))
                        .toList());
    }

    private static String note(Sweep sweep) {
        return Figures.note(
                Words.capitalised(sweep.first().conditions(sweep.option())),
                sweep.first().optionsNotTaken());
    }

    private static Optional<Block> slopes(Sweep sweep, Metric memory) {
        List<Figure> field = sweep.contenders().stream()
                .flatMap(who -> MemorySlope.of(sweep, who, memory).stream())
                .toList();
        List<Block.Bar> bars = new ArrayList<>();
        List<List<Entry>> rows = new ArrayList<>();
        for (Contender who : sweep.contenders()) {
            Optional<Figure> slope = MemorySlope.of(sweep, who, memory);
            boolean gaps = sweep.points().stream()
                    .flatMap(point -> Sweep.cell(point, who).stream())
                    .anyMatch(cell -> cell.counted().count() < cell.samples().size());
            String warning = gaps ? "some points left out" : "";
            bars.add(Figures.bar(who, slope, warning));
            rows.add(List.of(
                    Figures.name(who),
                    slope.map(figure -> Figures.entry(figure, field))
                            .orElse(Entry.MISSING)
                            .withWarning(warning)));
        }
        String title = memory.title(Phase.Kind.IDLE) + " per connection";
        return field.isEmpty()
                ? Optional.empty()
                : Optional.of(new Block.Bars(title, bars, new Table(List.of("Server", title), rows)));
    }

    private static List<Block.Chart> charts(Sweep sweep, List<Metric> metrics) {
        return metrics.stream()
                .filter(metric -> sweep.points().stream().anyMatch(point -> point.has(metric)))
                .map(metric -> chart(sweep, metric))
                .toList();
    }

    private static Block.Chart chart(Sweep sweep, Metric metric) {
        List<Workload> points = sweep.points();
        List<Double> places;
        Plot.Axis x;
        if (sweep.option().equals("rate") && sweep.first().kind() == Phase.Kind.OPEN_LOOP) {
            x = new Plot.Axis("Offered load (" + Unit.RATE.axis() + ")");
            places = points.stream()
                    .map(point -> Unit.RATE.onAxis(point.load().rate().orElse(0)))
                    .toList();
        } else if (sweep.option().equals("connections") && sweep.first().kind() == Phase.Kind.IDLE) {
            x = new Plot.Axis("Connections");
            places = points.stream()
                    .map(point -> (double) point.load().connections())
                    .toList();
        } else {
            x = new Plot.Axis(
                    Words.capitalised(sweep.option()),
                    false,
                    points.stream().map(sweep::value).toList());
            places =
                    Stream.iterate(0.0, place -> place + 1).limit(points.size()).toList();
        }
        List<String> variants = points.stream()
                .flatMap(point -> point.variants().stream())
                .distinct()
                .toList();
        List<Plot.Series> series = sweep.contenders().stream()
                .map(who -> Palette.series(
                        who,
                        variants,
                        IntStream.range(0, points.size())
                                .mapToObj(index -> point(places.get(index), Sweep.cell(points.get(index), who), metric))
                                .toList()))
                .toList();
        String title = metric.title(sweep.first().kind());
        return new Block.Chart(
                title, new Plot(Plot.Kind.LINES, x, axis(title, metric.unit(), series), series), table(sweep, metric));
    }

    /** Times go on a log scale, and so does anything that spans two orders of magnitude. A zero cannot. */
    static Plot.Axis axis(String title, Unit unit, List<Plot.Series> series) {
        var values = series.stream()
                .flatMap(line -> line.points().stream())
                .flatMap(point -> Stream.ofNullable(point.y()))
                .mapToDouble(Float::doubleValue)
                .summaryStatistics();
        boolean log = values.getMin() > 0 && (unit == Unit.TIME || values.getMax() > 100 * values.getMin());
        return new Plot.Axis(title + " (" + unit.axis() + (log ? ", log scale)" : ")"), log, List.of());
    }

    private static Plot.Point point(double x, Optional<Cell> cell, Metric metric) {
        if (cell.isEmpty()) {
            return Plot.Point.missing(x, "");
        }
        Entry entry = Figures.marked(cell.get(), metric, List.of());
        return cell.get()
                .figure(metric)
                .map(figure -> Plot.Point.at(
                        x,
                        metric.unit().onAxis(figure.value()),
                        entry.plain(),
                        figure.atLeast() || !entry.warning().isEmpty()))
                .orElse(Plot.Point.missing(x, cell.get().counted().findAny().isEmpty() ? entry.warning() : ""));
    }
}
