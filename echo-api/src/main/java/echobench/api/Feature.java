package echobench.api;

import java.util.List;

/** A part of a threading model that only some servers have, with the options that need it. */
public enum Feature {
    LOOPS("it has no event loop: each connection's work runs on that connection's own thread"),
    GROUPS("it has no boss and worker groups");

    private final String absence;

    Feature(String absence) {
        this.absence = absence;
    }

    public List<String> options() {
        return switch (this) {
            case LOOPS -> List.of("--offload", "--task-flood", "--timer-probe");
            case GROUPS -> List.of("--bosses", "--workers", "--reuse-port");
        };
    }

    /** Why a server without this feature cannot take its options. */
    public String absence() {
        return absence;
    }
}
