package echobench.suite.trial;

import echobench.load.Verdict;
import echobench.suite.stored.Capacity;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the rates of a capacity search. It brackets the limit, bisects, then tries both ends again. Where two tries
 * of a rate disagree a third decides, so one noisy step, high or low, cannot change the answer.
 */
final class CapacitySearch {
    /** The answer lies within this factor of a rate that was not held. */
    static final double RESOLUTION = 1.05;

    private static final double HIGHEST_RATE = 1e9;
    private static final double FIRST_STRIDE = 1.2;
    private static final double LONGEST_STRIDE = 4;
    private static final double GUESS_SHARE_OF_PEAK = 0.8;
    private static final double FLOOR_SHARE_OF_GUESS = 0.01;
    /** After this many steps the search only confirms what it has. */
    private static final int EXPLORING_STEPS = 26;

    private final double guess;
    private final double p99TargetMicros;
    private final List<Capacity.Step> steps = new ArrayList<>();
    private final NavigableMap<Double, Tally> tallies = new TreeMap<>();

    private static final class Tally {
        int held;
        int missed;
        int missedByGenerator;

        boolean missedByServer() {
            return missed - missedByGenerator >= 2;
        }
    }

    /** @param peak the throughput of a closed loop: a starting point, not a bound */
    CapacitySearch(double peak, double p99TargetMicros) {
        this.guess = rounded(peak * GUESS_SHARE_OF_PEAK);
        this.p99TargetMicros = p99TargetMicros;
    }

    /** The rate to try now; empty when the search is over. */
    OptionalDouble next() {
        if (steps.isEmpty()) {
            return OptionalDouble.of(guess);
        }
        Double last = steps.getLast().rate();
        if (tally(last).held == tally(last).missed) {
            return OptionalDouble.of(last);
        }
        Double missed = lowestMissed();
        Double held = highestHeld();
        if (steps.size() < EXPLORING_STEPS) {
            double stride = Math.min(LONGEST_STRIDE, Math.pow(FIRST_STRIDE, tallies.size()));
            if (held != null && missed == null && held < HIGHEST_RATE) {
                return OptionalDouble.of(rounded(held * stride));
            }
            if (held == null && missed != null && missed > Math.max(1, guess * FLOOR_SHARE_OF_GUESS)) {
                return OptionalDouble.of(rounded(missed / stride));
            }
            if (held != null && missed != null && missed / held > RESOLUTION) {
                return OptionalDouble.of(rounded(Math.sqrt(held * missed)));
            }
            if (missed != null && !tally(missed).missedByServer() && tally(missed).missedByGenerator < 2) {
                return OptionalDouble.of(missed);
            }
        }
        return held != null && tally(held).held < 2 ? OptionalDouble.of(held) : OptionalDouble.empty();
    }

    /** Takes the result of a step, and says whether its rate was held. */
    boolean observe(double rate, Verdict verdict, @Nullable Double p99Micros) {
        boolean held = verdict == Verdict.OK && p99Micros != null && p99Micros < p99TargetMicros;
        steps.add(new Capacity.Step(rate, held, verdict, p99Micros));
        Tally tally = tally(rate);
        tally.held += held ? 1 : 0;
        tally.missed += held ? 0 : 1;
        tally.missedByGenerator += verdict == Verdict.GENERATOR_LIMITED ? 1 : 0;
        return held;
    }

    Capacity result() {
        Double held = highestHeld();
        Double missed = lowestMissed();
        // The limit is the server's only if the server itself missed the next rate up, twice.
        boolean serversLimit =
                missed != null && tally(missed).missedByServer() && (held == null || missed / held <= RESOLUTION);
        return new Capacity(p99TargetMicros, held, !serversLimit, List.copyOf(steps));
    }

    private @Nullable Double lowestMissed() {
        return tallies.keySet().stream()
                .filter(rate -> tally(rate).missed > tally(rate).held)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Double highestHeld() {
        Double missed = lowestMissed();
        return missed == null ? tallies.lastKey() : tallies.lowerKey(missed);
    }

    private Tally tally(Double rate) {
        return tallies.computeIfAbsent(rate, _ -> new Tally());
    }

    private static double rounded(double rate) {
        return new BigDecimal(Math.clamp(rate, 1, HIGHEST_RATE))
                .round(new MathContext(3))
                .doubleValue();
    }
}
