package echobench.suite.report;

import echobench.load.LoadSeries;
import echobench.suite.analysis.Cell;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Sample;
import echobench.suite.analysis.Unit;
import echobench.suite.analysis.Workload;
import echobench.suite.report.Table.Entry;
import echobench.suite.stored.Phase;
import echobench.suite.stored.PhaseSeries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws one repetition of each server over the measured window. Every reading stands at its interval's end. */
final class Timelines {
    private Timelines() {}

    static List<Block.Chart> load(Workload workload) {
        boolean closed = workload.kind() == Phase.Kind.CLOSED_LOOP;
        if (!Figures.isLoaded(workload)) {
            return List.of();
        }
        return Stream.of(
                        chart(workload, closed ? "Throughput" : "Achieved rate", Unit.RATE, Timelines::rate),
                        chart(workload, Metric.P99.title(workload.kind()), Unit.TIME, Timelines::p99))
                .flatMap(Optional::stream)
                .toList();
    }

    static List<Block.Chart> server(Workload workload) {
        return Stream.of(
                        server(workload, "CPU", Unit.CORES, PhaseSeries.Reading::cpuCores),
                        server(workload, "Resident memory", Unit.BYTES, reading -> (double) reading.rssBytes()),
                        server(workload, "OS threads", Unit.COUNT, PhaseSeries.Reading::threads),
                        server(
                                workload,
                                "Context switches a second",
                                Unit.COUNT,
                                PhaseSeries.Reading::contextSwitchesPerSecond),
                        server(workload, "GC time in the interval", Unit.TIME, reading -> reading.gcMillis() * 1e3))
                .flatMap(Optional::stream)
                .toList();
    }

    private record Reading(double seconds, Optional<Double> value) {}

    private static Stream<Reading> rate(PhaseSeries series) {
        return window(series).map(step -> new Reading(end(step), Optional.of(step.completed() / step.seconds())));
    }

    private static Stream<Reading> p99(PhaseSeries series) {
        return window(series)
                .map(step -> new Reading(
                        end(step), Optional.ofNullable(step.latencyMicros()).map(times -> times.p99())));
    }

    private static Stream<LoadSeries.Interval> window(PhaseSeries series) {
        return series.load().intervals().stream().filter(step -> !step.drain() && step.seconds() > 0);
    }

    private static double end(LoadSeries.Interval step) {
        return step.startSeconds() + step.seconds();
    }

    private static Optional<Block.Chart> server(
            Workload workload, String title, Unit unit, ToDoubleFunction<PhaseSeries.Reading> value) {
        return chart(
                workload,
                title,
                unit,
                series -> series.server().stream()
                        .map(reading -> new Reading(reading.endSeconds(), Optional.of(value.applyAsDouble(reading)))));
    }

    private static Optional<Block.Chart> chart(
            Workload workload, String title, Unit unit, Function<PhaseSeries, Stream<Reading>> readings) {
        List<Plot.Series> lines = new ArrayList<>();
        for (Cell cell : workload.cells()) {
            List<Plot.Point> points = cell.firstWithSeries().flatMap(Sample::series).stream()
                    .flatMap(readings)
                    .map(reading -> reading.value
                            .map(value -> Plot.Point.at(reading.seconds, unit.onAxis(value), unit.format(value), false))
                            .orElse(Plot.Point.missing(reading.seconds, "")))
                    .toList();
            if (!points.isEmpty()) {
                lines.add(Palette.series(cell.contender(), workload.variants(), points));
            }
        }
        Plot.Band burst = workload.load()
                .burst()
                .map(found -> new Plot.Band(
                        "burst",
                        found.at().toNanos() / 1e9,
                        found.at().plus(found.length()).toNanos() / 1e9))
                .orElse(null);
        Plot plot = new Plot(
                Plot.Kind.CURVES,
                new Plot.Axis("Time in the window (s)"),
                Sweeps.axis(title, unit, lines),
                lines,
                burst,
                null);
        return lines.isEmpty() ? Optional.empty() : Optional.of(new Block.Chart(title, plot, table(lines)));
    }

    /** Servers are probed at slightly different times, so readings share a row by their number. */
    private static Table table(List<Plot.Series> lines) {
        List<Plot.Point> longest = lines.stream()
                .map(Plot.Series::points)
                .reduce((one, other) -> other.size() > one.size() ? other : one)
                .orElseThrow();
        return new Table(
                Table.prepend("Time", lines.stream().map(Plot.Series::name)),
                IntStream.range(0, longest.size())
                        .mapToObj(row -> Table.prepend(
                                Entry.of(Unit.number(longest.get(row).x()) + " s"),
                                lines.stream().map(line -> entry(line.points(), row))))
                        .toList());
    }

    private static Entry entry(List<Plot.Point> points, int row) {
        String text = row < points.size() ? points.get(row).text() : null;
        return text == null || text.isEmpty() ? Entry.MISSING : Entry.of(text);
    }
}
