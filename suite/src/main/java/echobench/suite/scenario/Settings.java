package echobench.suite.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Options by their long names without dashes, with values as the user spelt them.
 *
 * @param sweep options that take each of several values in turn
 * @param jvmArguments for the server's JVM
 */
public record Settings(Map<String, String> options, Map<String, List<String>> sweep, List<String> jvmArguments) {
    /** These settings, with those of a narrower scope on top. JVM arguments add up. */
    public Settings overriddenBy(Settings top) {
        Settings rest = only(name -> !top.names(name));
        Map<String, String> allOptions = new LinkedHashMap<>(rest.options);
        allOptions.putAll(top.options);
        Map<String, List<String>> allSweeps = new LinkedHashMap<>(rest.sweep);
        allSweeps.putAll(top.sweep);
        return new Settings(
                allOptions,
                allSweeps,
                Stream.concat(jvmArguments.stream(), top.jvmArguments.stream()).toList());
    }

    public Settings only(Predicate<String> wanted) {
        Map<String, String> keptOptions = new LinkedHashMap<>(options);
        keptOptions.keySet().removeIf(wanted.negate());
        Map<String, List<String>> keptSweeps = new LinkedHashMap<>(sweep);
        keptSweeps.keySet().removeIf(wanted.negate());
        return new Settings(keptOptions, keptSweeps, jvmArguments);
    }

    public Settings withoutJvmArguments() {
        return new Settings(options, sweep, List.of());
    }

    /** Whether the option is set or swept. */
    public boolean names(String option) {
        return options.containsKey(option) || sweep.containsKey(option);
    }

    /** How many {@link #points} there are, without making them. */
    public double pointCount() {
        return sweep.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    }

    /** Every combination of the swept values, the last option changing fastest; one empty point without a sweep. */
    public List<Map<String, String>> points() {
        List<Map<String, String>> points = List.of(Map.of());
        for (var swept : sweep.entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> point : points) {
                for (String value : swept.getValue()) {
                    Map<String, String> next = new LinkedHashMap<>(point);
                    next.put(swept.getKey(), value);
                    longer.add(next);
                }
            }
            points = longer;
        }
        return points;
    }

    /** The value of every option at one of the {@link #points}. */
    public Map<String, String> at(Map<String, String> point) {
        Map<String, String> values = new LinkedHashMap<>(options);
        values.putAll(point);
        return values;
    }
}
