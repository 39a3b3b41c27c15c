package echobench.suite.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import echobench.micro.MicroResult;
import echobench.suite.analysis.Contender;
import echobench.suite.analysis.Unit;
import echobench.suite.report.Section.Group;
import echobench.suite.report.Table.Entry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** The JMH results, one chart for each question. */
final class Micro {
    private Micro() {}

    static Section section(List<MicroResult> results) {
        return new Section(
                "jmh",
                "Microbenchmarks",
                "JMH times one operation at a time, so less is better. A whisker is its 99.9% confidence interval.",
                results.stream()
                        .collect(groupingBy(MicroResult::benchmark, LinkedHashMap::new, toList()))
                        .values()
                        .stream()
                        .map(group -> new Group(
                                group.getFirst().benchmark(),
                                group.getFirst().question(),
                                List.of(new Block.Bars(
                                        "Time per operation",
                                        group.stream().map(Micro::bar).toList(),
                                        table(group)))))
                        .toList());
    }

    private static Table table(List<MicroResult> results) {
        return new Table(
                List.of("Case", "Time", "Allocated", "Samples"),
                results.stream()
                        .map(result -> Table.row(
                                label(result), time(result), allocation(result), String.valueOf(result.samples())))
                        .toList());
    }

    private static Block.Bar bar(MicroResult result) {
        double error = Objects.requireNonNullElse(result.error(), 0.0);
        int server = result.params().values().stream()
                .mapToInt(Contender.BUILT_IN::indexOf)
                .max()
                .orElse(Palette.NONE);
        return new Block.Bar(
                label(result),
                server,
                result.score(),
                result.score() - error,
                result.score() + error,
                time(result) + (result.allocatedBytesPerOp() == null ? "" : ", " + allocation(result)),
                "");
    }

    private static String label(MicroResult result) {
        return result.method()
                + new TreeMap<>(result.params())
                        .entrySet().stream()
                                .map(param -> ", " + param.getKey() + " " + param.getValue())
                                .collect(joining())
                + (result.baseline() ? " (baseline)" : "");
    }

    private static String time(MicroResult result) {
        return Unit.number(result.score()) + (result.error() == null ? "" : " ± " + Unit.number(result.error())) + " "
                + result.unit();
    }

    private static String allocation(MicroResult result) {
        Double bytes = result.allocatedBytesPerOp();
        return bytes == null ? Entry.MISSING.text() : Unit.BYTES.format(Math.round(bytes * 10) / 10.0) + "/op";
    }
}
