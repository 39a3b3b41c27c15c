package echobench.suite.report;

import echobench.load.LoadSeries;
import echobench.suite.analysis.Sample;
import echobench.suite.analysis.Unit;
import echobench.suite.analysis.Workload;
import echobench.suite.stored.PhaseSeries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Each connection's worst latency over time, with the connections of one thread next to each other. */
final class Heatmaps {
    static final String NOTE = "Each row is a connection, grouped by the thread that serves it; each cell is the worst "
            + "time of the messages due in that interval. All panels share one scale and show one repetition.";

    private record Panel(String title, List<String> threads, List<List<Long>> worstMicros, double stepSeconds) {}

    private Heatmaps() {}

    static List<Block.Chart> of(Workload workload) {
        List<Panel> panels = workload.cells().stream()
                .flatMap(cell -> cell
                        .firstWithSeries()
                        .flatMap(Sample::series)
                        .flatMap(series -> panel(cell.contender().label(), series))
                        .stream())
                .toList();
        var micros = panels.stream()
                .flatMap(panel -> panel.worstMicros.stream())
                .flatMap(List::stream)
                .mapToLong(Long::longValue)
                .filter(worst -> worst > 0)
                .summaryStatistics();
        if (micros.getCount() == 0) {
            return List.of();
        }
        List<Double> scale =
                List.of(Unit.TIME.onAxis((double) micros.getMin()), Unit.TIME.onAxis((double) micros.getMax()));
        return panels.stream().map(panel -> chart(panel, scale)).toList();
    }

    private static Optional<Panel> panel(String title, PhaseSeries series) {
        LoadSeries.PerConnection traced = series.load().perConnection();
        if (traced == null || series.load().intervals().isEmpty()) {
            return Optional.empty();
        }
        List<String> known = Optional.ofNullable(series.connectionThreads()).orElse(List.of());
        List<String> threads = IntStream.range(0, traced.worstMicros().size())
                .mapToObj(connection -> connection < known.size() ? known.get(connection) : "unknown thread")
                .toList();
        return Optional.of(new Panel(
                title,
                threads,
                traced.worstMicros(),
                series.load().intervals().getFirst().seconds()));
    }

    private static Block.Chart chart(Panel panel, List<Double> scale) {
        List<Integer> order = IntStream.range(0, panel.threads.size())
                .boxed()
                .sorted(Comparator.comparing(
                        panel.threads::get,
                        Comparator.comparingInt(String::length).thenComparing(String::compareTo)))
                .toList();
        List<Plot.Point> cells = new ArrayList<>();
        List<List<Table.Entry>> rows = new ArrayList<>();
        int steps = 0;
        for (int row = 0; row < order.size(); row++) {
            int connection = order.get(row);
            List<Long> worst = panel.worstMicros.get(connection);
            steps = Math.max(steps, worst.size());
            for (int step = 0; step < worst.size(); step++) {
                if (worst.get(step) > 0) {
                    float millis = (float) Unit.TIME.onAxis(worst.get(step).doubleValue());
                    cells.add(new Plot.Point(step, (float) row, millis, null, null));
                }
            }
            long most = worst.stream().mapToLong(Long::longValue).max().orElse(0);
            rows.add(Table.row(
                    String.valueOf(connection),
                    panel.threads.get(connection),
                    most == 0 ? "no message" : Unit.TIME.format((double) most),
                    most == 0 ? "" : Unit.number(worst.indexOf(most) * panel.stepSeconds) + " s"));
        }
        List<String> times = IntStream.range(0, steps)
                .mapToObj(step -> Unit.number(step * panel.stepSeconds))
                .toList();
        Plot plot = new Plot(
                Plot.Kind.HEATMAP,
                new Plot.Axis("Time in the window (s)", false, times),
                new Plot.Axis(
                        "Connections, by thread",
                        false,
                        order.stream().map(panel.threads::get).toList()),
                List.of(new Plot.Series(panel.title, Palette.NONE, 0, cells)),
                null,
                scale);
        return new Block.Chart(panel.title, plot, new Table(List.of("Connection", "Thread", "Worst", "At"), rows));
    }
}
