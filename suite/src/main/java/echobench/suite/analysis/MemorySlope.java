package echobench.suite.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Memory per connection: a slope over connection counts, which leaves out what the JVM costs with none. */
public final class MemorySlope {
    private record Reading(double connections, double bytes) {}

    private MemorySlope() {}

    /** The least-squares slope of each repetition that has two or more connection counts. */
    public static Optional<Figure> of(Sweep overConnections, Contender contender, Metric memory) {
        Map<Integer, List<Reading>> repetitions = new HashMap<>();
        for (Workload point : overConnections.points()) {
            Sweep.cell(point, contender).stream()
                    .flatMap(Cell::counted)
                    .forEach(sample -> memory.read(sample)
                            .ifPresent(bytes -> repetitions
                                    .computeIfAbsent(sample.trial().repetition(), _ -> new ArrayList<>())
                                    .add(new Reading(point.load().connections(), bytes))));
        }
        return Spread.of(repetitions.values().stream()
                        .map(MemorySlope::slope)
                        .filter(Double::isFinite)
                        .toList())
                .map(spread -> new Figure(contender, memory, spread.median(), spread, false, true));
    }

    private static double slope(List<Reading> readings) {
        double mean =
                readings.stream().mapToDouble(Reading::connections).average().orElseThrow();
        double covariance = 0;
        double variance = 0;
        for (Reading reading : readings) {
            double distance = reading.connections - mean;
            covariance += distance * (reading.bytes - readings.getFirst().bytes);
            variance += distance * distance;
        }
        return covariance / variance;
    }
}
