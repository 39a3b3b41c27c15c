package echobench.suite.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import echobench.suite.analysis.Duel.Outcome;
import echobench.suite.stored.Phase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Looks through every loaded workload for those in which a thread per connection wins or ties. */
final class WinsAndTies {
    private WinsAndTies() {}

    static List<String> of(List<Workload> workloads, String blocking) {
        List<Workload> loaded = workloads.stream()
                .filter(workload -> workload.kind() != Phase.Kind.IDLE)
                .toList();
        if (loaded.stream().map(Workload::scenario).distinct().count() < 2
                && Sweep.among(loaded).isEmpty()) {
            return List.of();
        }
        List<Workload> won = with(loaded, blocking, Outcome.BLOCKING);
        List<Workload> tied = with(loaded, blocking, Outcome.TOO_CLOSE);
        int lost = with(loaded, blocking, Outcome.EVERY_REACTOR).size()
                + with(loaded, blocking, Outcome.SOME_REACTORS).size();
        List<String> sentences = new ArrayList<>();
        if (!won.isEmpty()) {
            sentences.add(blocking + " beats every Reactor in " + describe(won) + ".");
        }
        if (!tied.isEmpty()) {
            sentences.add(blocking + " and the best Reactor are too close to call in " + describe(tied) + ".");
        }
        if (lost > 0) {
            sentences.add("A Reactor is clearly ahead of " + blocking + " in " + lost + " of the "
                    + Words.count(loaded.size(), "loaded workload") + ", each judged by its main figure.");
        }
        return sentences;
    }

    private static List<Workload> with(List<Workload> workloads, String blocking, Outcome outcome) {
        return workloads.stream()
                .filter(workload -> Duel.of(workload, workload.mainMetric(), blocking)
                        .filter(duel -> duel.outcome() == outcome)
                        .isPresent())
                .toList();
    }

    private static String describe(List<Workload> workloads) {
        return Words.list(
                workloads.stream().collect(groupingBy(Workload::name, LinkedHashMap::new, toList())).values().stream()
                        .map(points -> {
                            Workload first = points.getFirst();
                            return first.name() + " ("
                                    + Words.inSentence(first.mainMetric().title(first.kind())) + at(points) + ")";
                        })
                        .toList());
    }

    private static String at(List<Workload> points) {
        if (points.getFirst().point().isEmpty()) {
            return "";
        }
        if (points.stream().allMatch(workload -> workload.point().size() == 1)) {
            return " at " + points.getFirst().point().keySet().iterator().next() + " "
                    + String.join(
                            ", ",
                            points.stream()
                                    .flatMap(workload -> workload.point().values().stream())
                                    .toList());
        }
        return " at "
                + String.join("; ", points.stream().map(Workload::pointText).toList());
    }
}
