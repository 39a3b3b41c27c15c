package echobench.suite.stored;

import echobench.load.LoadSeries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bulk data of a phase, kept in a file of its own.
 *
 * @param openedAtSeconds when its window opened, from the start of the trial
 * @param connectionThreads the server thread that served each connection of {@code load.perConnection}, in its order
 */
public record PhaseSeries(
        double openedAtSeconds,
        LoadSeries load,
        List<Reading> server,
        @Nullable List<String> connectionThreads) {

    /**
     * The server's process over one interval: levels at its end, rates across it. Under an open loop, a server with thousands of threads has its CPU and switches read less often, so neighbouring intervals share one rate.
     *
     * @param endSeconds from the opening of the window
     */
    public record Reading(
            double endSeconds,
            int threads,
            long rssBytes,
            double cpuCores,
            double contextSwitchesPerSecond,
            long gcMillis) {}
}
