package echobench.structure;

import java.util.List;

/** The structural experiments. */
public final class StructuralClaims {
    private StructuralClaims() {}

    /** The claims in the order of the scorecard. */
    public static List<String> ids() {
        return List.of(
                "boss-only-accepts",
                "loop-one-thread",
                "loop-many-channels",
                "channel-affinity",
                "serial-order",
                "pipeline-no-hop",
                "tasks-on-loop",
                "timers-on-loop",
                "default-workers");
    }
}
