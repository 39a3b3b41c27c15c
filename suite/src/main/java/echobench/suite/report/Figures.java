package echobench.suite.report;

import echobench.suite.analysis.Cell;
import echobench.suite.analysis.Contender;
import echobench.suite.analysis.Figure;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Workload;
import echobench.suite.report.Table.Entry;
import echobench.suite.stored.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sets the figures of one workload as entries, tables and bars. */
final class Figures {
    private Figures() {}

    static Entry name(Contender contender) {
        return new Entry(contender.label(), "", "", "", Palette.colour(contender));
    }

    static Entry entry(Figure figure, List<Figure> field) {
        Figure.Standing standing = figure.standing(field);
        String badge = standing == Figure.Standing.BEHIND || standing == Figure.Standing.UNRANKED
                ? ""
                : standing.name().toLowerCase(Locale.ROOT);
        return new Entry(figure.text(), figure.range(), badge, "", Palette.NONE);
    }

    /** An entry that carries its cell's marks. */
    static Entry marked(Cell cell, Metric metric, List<Figure> field) {
        Optional<Figure> figure = cell.figure(metric);
        String marks = marks(cell, figure);
        return figure.map(found -> entry(found, field).withWarning(marks))
                .orElse(marks.isEmpty() ? Entry.MISSING : Entry.warning(marks));
    }

    /** A row for each contender, and a column for each of the metrics that was read. */
    static Table table(Workload workload, List<Metric> wanted) {
        List<Metric> metrics = wanted.stream().filter(workload::has).toList();
        List<List<Figure>> fields = metrics.stream().map(workload::figures).toList();
        boolean notes = workload.cells().stream().anyMatch(cell -> !cell.marks().isEmpty());
        List<List<Entry>> rows = new ArrayList<>();
        for (Cell cell : workload.cells()) {
            List<Entry> row = new ArrayList<>(List.of(name(cell.contender())));
            for (int column = 0; column < metrics.size(); column++) {
                List<Figure> field = fields.get(column);
                row.add(cell.figure(metrics.get(column))
                        .map(figure -> entry(figure, field))
                        .orElse(Entry.MISSING));
            }
            if (notes) {
                row.add(Entry.warning(String.join(", ", cell.marks()))
                        .withDetail(cell.failure().orElse("")));
            }
            rows.add(row);
        }
        Stream<String> titles = metrics.stream().map(metric -> metric.title(workload.kind()));
        return new Table(
                Table.prepend("Server", Stream.concat(titles, notes ? Stream.of("Notes") : Stream.empty())), rows);
    }

    /** The few figures that say most about a workload of this kind. */
    static Table overview(Workload workload) {
        List<Metric> metrics = switch (workload.kind()) {
            case IDLE -> List.of(Metric.THREADS, Metric.RESIDENT, Metric.RESERVED, Metric.LIVE, Metric.CPU);
            case OPEN_LOOP -> withCosts(Metric.ACHIEVED, Metric.P50, Metric.P99);
            case CLOSED_LOOP -> withCosts(Metric.THROUGHPUT, Metric.P99);
            case CAPACITY -> withCosts(Metric.CAPACITY);
        };
        return table(workload, metrics);
    }

    /** Empty if no contender has the figure. */
    static Optional<Block.Bars> bars(Workload workload, Metric metric) {
        if (!workload.has(metric)) {
            return Optional.empty();
        }
        List<Block.Bar> bars = workload.cells().stream()
                .map(cell -> bar(cell.contender(), cell.figure(metric), marks(cell, cell.figure(metric))))
                .toList();
        return Optional.of(new Block.Bars(metric.title(workload.kind()), bars, table(workload, List.of(metric))));
    }

    static Block.Bar bar(Contender who, Optional<Figure> figure, String warning) {
        Function<Function<Figure, Double>, Double> read =
                part -> figure.map(part).orElse(0.0);
        return new Block.Bar(
                who.label(),
                Palette.colour(who),
                read.apply(Figure::value),
                read.apply(found -> found.spread().least()),
                read.apply(found -> found.spread().most()),
                figure.map(Figure::text).orElse(Entry.MISSING.text()),
                warning);
    }

    /** A group headed by the workload and its conditions. */
    static Section.Group group(Workload workload, List<? extends Block> blocks) {
        return new Section.Group(workload.title(), note(workload.conditions(), workload.optionsNotTaken()), blocks);
    }

    static String note(String conditions, List<String> sentences) {
        return String.join(" ", Table.prepend(conditions + ".", sentences.stream()));
    }

    static boolean isLoaded(Workload workload) {
        return workload.kind() != Phase.Kind.IDLE;
    }

    /** The generator's limit goes unsaid beside a rate that reads "at least", and beside costs, which it does not bend. */
    private static String marks(Cell cell, Optional<Figure> figure) {
        boolean unsaid =
                figure.filter(found -> found.comparable() || found.atLeast()).isPresent();
        return String.join(
                ", ",
                cell.marks().stream()
                        .filter(mark -> !(unsaid && mark.startsWith("generator-limited")))
                        .toList());
    }

    private static List<Metric> withCosts(Metric... first) {
        return Stream.concat(Stream.of(first), Stream.of(Metric.CPU_PER_MESSAGE, Metric.THREADS, Metric.RESIDENT))
                .toList();
    }
}
