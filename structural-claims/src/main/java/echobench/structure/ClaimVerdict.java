package echobench.structure;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What an experiment says about a claim. */
public enum ClaimVerdict {
    CONFIRMED,
    REFUTED,
    CONDITIONAL,
    NOT_TESTABLE;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
