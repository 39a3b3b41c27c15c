package echobench.suite.analysis;

import echobench.suite.analysis.Duel.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sums up how one thread-per-connection server fares against the Reactors over the points of the answer. */
record Headline(List<Answer.Point> points, String blocking) {
    String text() {
        if (points.isEmpty()) {
            return "This run holds no figures that compare servers.";
        }
        Workload workload = points.getFirst().workload();
        String at = "At " + Words.count(workload.load().connections(), "connection")
                + workload.work().map(work -> " and work " + work).orElse("") + ", ";
        String rival = blocking.equals("bio") ? "a thread per connection" : "a virtual thread per connection";
        if (!on(Outcome.EVERY_REACTOR).isEmpty()) {
            return at + "the Reactor beats " + rival + " on " + on(Outcome.EVERY_REACTOR) + ".";
        }
        if (!on(Outcome.BLOCKING).isEmpty()) {
            return at + rival + " beats the Reactor on " + on(Outcome.BLOCKING) + ".";
        }
        Optional<Duel> threads = Duel.of(workload, Metric.THREADS, blocking);
        Optional<Duel> memory = Duel.of(workload, Metric.RESIDENT, blocking);
        if (threads.isPresent() && memory.isPresent()) {
            return at + rival + " took " + Duel.span(threads.get().blocking()) + " OS threads and "
                    + Duel.span(memory.get().blocking()) + "; the Reactor took "
                    + Duel.span(threads.get().reactors()) + " threads and "
                    + Duel.span(memory.get().reactors()) + ".";
        }
        return at + "this run has figures for "
                + Words.list(workload.figures(points.getFirst().metric()).stream()
                        .map(figure -> figure.contender().server())
                        .distinct()
                        .toList())
                + ".";
    }

    /** Every outcome that the headline does not state. */
    String lead() {
        List<String> sentences = new ArrayList<>();
        if (!on(Outcome.EVERY_REACTOR).isEmpty()) {
            add(sentences, Outcome.BLOCKING, blocking + " is ahead of every Reactor on %s.");
        }
        add(sentences, Outcome.SOME_REACTORS, "Only some Reactors are clearly ahead on %s.");
        add(sentences, Outcome.TOO_CLOSE, "It is too close to call on %s.");
        add(sentences, Outcome.GENERATOR_LIMITED, "The load generator's own limit leaves %s undecided.");
        add(
                sentences,
                Outcome.TOO_FEW_REPETITIONS,
                "No winner is named on %s: that takes " + Spread.REPETITIONS_TO_RANK + " repetitions.");
        return String.join(" ", sentences);
    }

    /** All the outcomes in one sentence, for a server that is not the headline's. */
    Optional<String> aside() {
        List<String> parts = new ArrayList<>();
        add(parts, Outcome.BLOCKING, "ahead of every Reactor on %s");
        add(parts, Outcome.TOO_CLOSE, "too close to the best Reactor to call on %s");
        add(parts, Outcome.SOME_REACTORS, "behind some Reactors on %s");
        add(parts, Outcome.EVERY_REACTOR, "behind every Reactor on %s");
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("With virtual threads, " + blocking + " is " + String.join("; ", parts) + ".");
    }

    private void add(List<String> sentences, Outcome outcome, String pattern) {
        if (!on(outcome).isEmpty()) {
            sentences.add(pattern.formatted(on(outcome)));
        }
    }

    private String on(Outcome outcome) {
        return Words.list(points.stream()
                .filter(point -> Duel.of(point.workload(), point.metric(), blocking)
                        .filter(duel -> duel.outcome() == outcome)
                        .isPresent())
                .map(point -> switch (point.metric()) {
                    case THREADS -> "threads";
                    case RESIDENT -> "memory";
                    default -> Words.inSentence(point.title());
                })
                .toList());
    }
}
