package echobench.suite.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import echobench.cli.Units;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/** Workloads that differ in one option only, from its least value to its greatest. */
public record Sweep(String option, List<Workload> points) {
    private static final List<String> BEST_ALONG_AN_AXIS = List.of("rate", "connections");

    /** The sweeps among some workloads. A phase swept over several options gives one for each value of the others. */
    public static List<Sweep> among(List<Workload> workloads) {
        return lines(workloads).filter(sweep -> sweep.points.size() > 1).toList();
    }

    /** The workloads that belong to no sweep. */
    public static List<Workload> singles(List<Workload> workloads) {
        return lines(workloads)
                .filter(sweep -> sweep.points.size() == 1)
                .map(Sweep::first)
                .toList();
    }

    static List<Workload> inOrder(List<Workload> workloads) {
        return lines(workloads).flatMap(sweep -> sweep.points.stream()).toList();
    }

    public Workload first() {
        return points.getFirst();
    }

    public String value(Workload workload) {
        return workload.point().getOrDefault(option, "");
    }

    public String title() {
        StringBuilder title = new StringBuilder(first().name());
        others(first(), option).forEach((key, value) -> title.append(", " + key + " " + value));
        return title + ", by " + option;
    }

    public List<Contender> contenders() {
        return points.stream()
                .flatMap(point -> point.cells().stream())
                .map(Cell::contender)
                .distinct()
                .sorted(Contender.ORDER)
                .toList();
    }

    public static Optional<Cell> cell(Workload workload, Contender contender) {
        return workload.cells().stream()
                .filter(cell -> cell.contender().equals(contender))
                .findFirst();
    }

    private static Stream<Sweep> lines(List<Workload> workloads) {
        return grouped(workloads, workload -> List.of(workload.scenario(), workload.phase(), workload.kind())).stream()
                .flatMap(phase -> {
                    String option = axis(phase);
                    Function<Workload, String> value =
                            workload -> workload.point().getOrDefault(option, "");
                    return grouped(
                                    phase,
                                    workload -> List.of(value.apply(workload).isEmpty(), others(workload, option)))
                            .stream()
                            .map(line -> new Sweep(
                                    option,
                                    line.stream()
                                            .sorted(Comparator.comparing(value.andThen(Sweep::magnitude))
                                                    .thenComparing(value))
                                            .toList()));
                });
    }

    /** The option to draw along: the offered rate or the connections if they vary, else the one with most values. */
    private static String axis(List<Workload> phase) {
        ToDoubleFunction<String> values = option -> (double) phase.stream()
                .flatMap(workload -> Stream.ofNullable(workload.point().get(option)))
                .distinct()
                .count();
        return BEST_ALONG_AN_AXIS.stream()
                .filter(option -> values.applyAsDouble(option) > 1)
                .findFirst()
                .or(() -> phase.stream()
                        .flatMap(workload -> workload.point().keySet().stream())
                        .distinct()
                        .sorted()
                        .max(Comparator.comparingDouble(values)))
                .orElse("");
    }

    private static Map<String, String> others(Workload workload, String option) {
        Map<String, String> others = new TreeMap<>(workload.point());
        others.remove(option);
        return others;
    }

    private static Collection<List<Workload>> grouped(List<Workload> workloads, Function<Workload, Object> key) {
        return workloads.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values();
    }

    /** Orders values as spelt: 10k, 4KiB, sleep:1ms. A word with no quantity comes first. */
    private static double magnitude(String spelt) {
        String quantity = spelt.substring(spelt.indexOf(':') + 1);
        List<ToDoubleFunction<String>> readers = List.of(
                Units::rate, Units::bytes, text -> (double) Units.duration(text).toNanos());
        for (ToDoubleFunction<String> reader : readers) {
            try {
                return reader.applyAsDouble(quantity);
            } catch (TypeConversionException _) {
                // Not this kind of quantity; the next reader may know it.
            }
        }
        return -1;
    }
}
