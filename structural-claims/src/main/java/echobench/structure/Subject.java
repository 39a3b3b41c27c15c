package echobench.structure;

import echobench.api.EchoServer;
import java.io.IOException;
import java.util.List;

/** A server under study. Each experiment is written once, against this. */
interface Subject {
    String name();

    /** Starts a server that runs the steps on each frame, echoes it, and reports its accepts and writes. */
    EchoServer start(Setup setup, List<Step> steps, Trace trace) throws IOException;
}
