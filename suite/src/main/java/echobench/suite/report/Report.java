package echobench.suite.report;

import echobench.suite.analysis.Results;
import echobench.suite.stored.RunFolder;
import java.io.IOException;

/** Builds the report of a stored run, from that run's folder alone. */
public final class Report {
    public static final String PAGE = "report.html";

    private Report() {}

    /** Writes the page and the two summaries into the folder, and returns the text for the terminal. */
    public static String write(RunFolder folder) throws IOException {
        Page page = Page.of(Results.read(folder));
        folder.write(PAGE, Html.render(page));
        folder.write("summary.md", Markdown.render(page));
        folder.write("summary.csv", Csv.render(page.results()));
        return Terminal.render(page);
    }
}
