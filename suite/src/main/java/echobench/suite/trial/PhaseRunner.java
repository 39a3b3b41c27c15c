package echobench.suite.trial;

import echobench.api.serve.ConnectionTrace;
import echobench.api.serve.LiveMemory;
import echobench.api.serve.Probe;
import echobench.load.LoadResult;
import echobench.load.Verdict;
import echobench.suite.plan.PhasePlan;
import echobench.suite.stored.Capacity;
import echobench.suite.stored.Phase.Kind;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Turns each kind of phase into loads on a {@link Rig}. */
record PhaseRunner(Rig rig, boolean tracesConnections) {
    Outcome run(PhasePlan phase) throws InterruptedException {
        if (phase.search() != null) {
            return search(phase.search(), phase.arguments());
        }
        Outcome outcome = rig.measure(phase.arguments());
        if (tracesConnections) {
            rig.ask(Probe.Kind.CONNECTIONS, ConnectionTrace.Snapshot.class, outcome, outcome::addTrace);
        }
        if (phase.kind() == Kind.IDLE) {
            rig.ask(Probe.Kind.LIVE_MEMORY, LiveMemory.class, outcome, outcome::addLiveMemory);
        }
        return outcome;
    }

    private Outcome search(PhasePlan.Search plan, List<String> arguments) throws InterruptedException {
        Outcome peak = rig.measure(plan.peakArguments());
        LoadResult peakLoad = peak.load();
        if (peakLoad == null || peak.isVoid()) {
            return Outcome.unmeasured(peak.verdict(), String.join("; ", peak.reasons()));
        }
        CapacitySearch search = new CapacitySearch(peakLoad.rate().achieved(), plan.p99TargetMicros());
        Map<Double, Outcome> lastHeld = new HashMap<>();
        for (OptionalDouble next = search.next(); next.isPresent(); next = search.next()) {
            double rate = next.getAsDouble();
            String rateArgument = "--rate=" + BigDecimal.valueOf(rate).toPlainString();
            Outcome step = rig.measure(
                    Stream.concat(arguments.stream(), Stream.of(rateArgument)).toList());
            LoadResult load = step.load();
            if (load == null || step.isVoid()) {
                return step;
            }
            Double p99 =
                    load.latencyMicros() == null ? null : load.latencyMicros().p99();
            if (search.observe(rate, step.verdictAgainst(plan.p99TargetMicros()), p99)) {
                lastHeld.put(rate, step);
            }
        }
        Capacity capacity = search.result();
        Outcome answer = lastHeld.get(capacity.rate());
        if (answer == null) {
            double lowest = capacity.steps().stream()
                    .mapToDouble(Capacity.Step::rate)
                    .min()
                    .orElseThrow();
            answer = Outcome.unmeasured(
                    capacity.atLeast() ? Verdict.GENERATOR_LIMITED : Verdict.OVERLOADED,
                    "no rate was held with p99 under the target, down to " + Math.round(lowest) + " messages a second");
        }
        answer.addCapacity(capacity);
        return answer;
    }
}
