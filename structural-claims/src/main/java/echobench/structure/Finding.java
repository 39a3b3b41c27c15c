package echobench.structure;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one experiment.
 *
 * @param control what the control was and what it showed
 * @param condition when the claim holds, or why it could not be tested
 * @param broken a structural claim that failed, or whose control did not break it
 * @param lanes traces for the thread swim lanes; empty for most claims
 */
public record Finding(
        String id,
        String claim,
        String prediction,
        String observation,
        String control,
        ClaimVerdict verdict,
        @Nullable String condition,
        boolean broken,
        List<Lanes> lanes) {}
