package echobench.suite.stored;

import com.fasterxml.jackson.annotation.JsonValue;
import echobench.load.LoadResult;
import echobench.load.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One measurement: a load, and how the server fared under it. For a capacity search, the load and process figures are
 * those of the step that confirmed its answer.
 *
 * @param point the value of each swept load option, as the scenario spells it
 * @param arguments the generator's arguments
 * @param warmedSeconds how long the server had been under load when the window opened
 * @param load absent if the phase could not be measured; the reasons then say why
 * @param stealShare the share of the load's time, 0 to 1, that a hypervisor took from this host's CPUs
 * @param files the path, within the run's folder and without the ending, of its {@code .json} series and {@code .hlog}
 */
public record Phase(
        String name,
        Kind kind,
        Map<String, String> point,
        List<String> arguments,
        Verdict verdict,
        List<String> reasons,
        double warmedSeconds,
        @Nullable LoadResult load,
        @Nullable ServerProcess serverProcess,
        @Nullable Capacity capacity,
        @Nullable Double stealShare,
        @Nullable String files) {

    public enum Kind {
        IDLE,
        OPEN_LOOP,
        CLOSED_LOOP,
        CAPACITY;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
