package echobench.load;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far a measurement can be taken at face value. */
public enum Verdict {
    OK,
    /** The server did not keep up. */
    OVERLOADED,
    /** The generator's own limits shaped the figures, so they understate the server. */
    GENERATOR_LIMITED,
    /** Wrong bytes, or connections lost or never served. */
    FAILED,
    INTERRUPTED;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
