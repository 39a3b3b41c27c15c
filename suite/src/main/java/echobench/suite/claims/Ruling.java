package echobench.suite.claims;

import echobench.structure.ClaimVerdict;
import org.jspecify.annotations.Nullable;

/** A verdict with its grounds. */
record Ruling(ClaimVerdict verdict, @Nullable String condition, String observation, String control) {
    /** A confirmation that holds only under a condition; any other verdict stands. */
    Ruling onlyIf(String newCondition) {
        return verdict == ClaimVerdict.CONFIRMED ? as(ClaimVerdict.CONDITIONAL, newCondition) : this;
    }

    /** An experiment whose control misbehaved proves nothing. */
    Ruling unlessControlFailed(boolean failed, String how) {
        return failed ? as(ClaimVerdict.NOT_TESTABLE, "the control failed: " + how) : this;
    }

    Ruling as(ClaimVerdict newVerdict, String newCondition) {
        return new Ruling(newVerdict, newCondition, observation, control);
    }
}
