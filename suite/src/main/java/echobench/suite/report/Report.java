package echobench.suite.report;

import echobench.suite.stored.Run;
import echobench.suite.stored.RunFolder;
import java.io.IOException;

/** Builds the report of a stored run. */
public final class Report {
    public static final String PAGE = "report.html";

    private Report() {}

    /** Returns the text for the terminal. */
    public static String write(RunFolder folder) throws IOException {
        Run run = folder.run();
        return run.trials().size() + " of " + run.plannedTrials() + " trials, " + run.status() + "\n";
    }
}
