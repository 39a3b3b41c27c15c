package echobench.suite.report;

import echobench.suite.analysis.Cell;
import echobench.suite.analysis.Figure;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Results;
import echobench.suite.analysis.Workload;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.dataformat.csv.CsvMapper;

/** Every figure of the load measurements, one to a row. A cell with no figure has one row that says why. */
final class Csv {
    private static final List<String> HEADINGS = List.of(
            "scenario",
            "phase",
            "kind",
            "point",
            "server",
            "variant",
            "marks",
            "metric",
            "unit",
            "value",
            "least",
            "most",
            "repetitions",
            "at_least");
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*", Pattern.DOTALL);

    private Csv() {}

    static String render(Results results) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        results.all().forEach(workload -> workload.cells().forEach(cell -> rows.addAll(rows(workload, cell))));
        return new CsvMapper().writeValueAsString(rows);
    }

    private static List<List<String>> rows(Workload workload, Cell cell) {
        List<String> names = Stream.<String>of(
                        workload.scenario(),
                        workload.phase(),
                        workload.kind().toString(),
                        workload.pointText(),
                        cell.contender().server(),
                        Objects.toString(cell.contender().variant(), ""),
                        String.join(", ", cell.marks()))
                .map(Csv::text)
                .toList();
        List<List<String>> rows = Stream.of(Metric.values())
                .flatMap(metric -> cell.figure(metric).stream())
                .map(figure ->
                        Stream.concat(names.stream(), numbers(workload, figure)).toList())
                .toList();
        return rows.isEmpty()
                ? List.of(Stream.concat(names.stream(), Stream.generate(() -> ""))
                        .limit(HEADINGS.size())
                        .toList())
                : rows;
    }

    private static Stream<String> numbers(Workload workload, Figure figure) {
        return Stream.of(
                figure.metric().title(workload.kind()),
                figure.metric().unit().stored(),
                number(figure.value()),
                number(figure.spread().least()),
                number(figure.spread().most()),
                String.valueOf(figure.spread().repetitions()),
                String.valueOf(figure.atLeast()));
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(4, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String text(String name) {
        String printable = Terminal.printable(name);
        return FORMULA.matcher(printable).matches() ? "'" + printable : printable;
    }
}
