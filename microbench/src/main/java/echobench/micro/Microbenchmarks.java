package echobench.micro;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;

/** What a parent can learn about a JMH command line before it starts {@link MicroMain} with it. */
public final class Microbenchmarks {
    /** Starting a JVM and setting a benchmark up, roughly, on two cores. */
    private static final Duration FORK_OVERHEAD = Duration.ofMillis(800);

    private Microbenchmarks() {}

    /** Throws a {@link Refusal} for a bad option, or a pattern that matches no benchmark. */
    public static void check(List<String> jmhArguments) {
        Selection _ = Selection.of(jmhArguments);
    }

    /** About how long the run will take. */
    public static Duration estimate(List<String> jmhArguments) {
        Selection selection = Selection.of(jmhArguments);
        Duration total = Duration.ZERO;
        for (BenchmarkListEntry benchmark : selection.benchmarks()) {
            long cases = selection.parameters(benchmark).values().stream()
                    .mapToLong(Collection::size)
                    .reduce(modes(selection.options()), Math::multiplyExact);
            total = total.plus(oneCase(selection.options(), benchmark).multipliedBy(cases));
        }
        return total;
    }

    private static long modes(Options options) {
        Collection<Mode> modes = options.getBenchModes();
        return modes.contains(Mode.All) ? Mode.values().length - 1 : Math.max(1, modes.size());
    }

    /** Every benchmark declares its forks and iterations, so JMH's own defaults never apply. */
    private static Duration oneCase(Options options, BenchmarkListEntry benchmark) {
        Duration warmUp = duration(
                        options.getWarmupTime().orElse(benchmark.getWarmupTime().get()))
                .multipliedBy(options.getWarmupIterations()
                        .orElse(benchmark.getWarmupIterations().get()));
        Duration measurement = duration(options.getMeasurementTime()
                        .orElse(benchmark.getMeasurementTime().get()))
                .multipliedBy(options.getMeasurementIterations()
                        .orElse(benchmark.getMeasurementIterations().get()));
        int forks = options.getForkCount().orElse(benchmark.getForks().get())
                + options.getWarmupForkCount().orElse(0);
        return warmUp.plus(measurement).plus(FORK_OVERHEAD).multipliedBy(Math.max(1, forks));
    }

    private static Duration duration(TimeValue time) {
        return Duration.ofNanos(time.convertTo(TimeUnit.NANOSECONDS));
    }
}
