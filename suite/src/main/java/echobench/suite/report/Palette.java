package echobench.suite.report;

import echobench.suite.analysis.Contender;
import java.util.List;

/** Picks from the colours in report.css, and the markers and dashes in report.js. */
public final class Palette {
    public static final int NONE = -1;
    private static final int SPARE_COLOURS = 4;

    private Palette() {}

    /** Servers that are not built in share the spare colours, never one that means a built-in server. */
    static int colour(Contender contender) {
        int builtIn = Contender.BUILT_IN.size();
        int place = contender.place();
        return place < builtIn ? place : builtIn + (place - builtIn) % SPARE_COLOURS;
    }

    static Plot.Series series(Contender contender, List<String> variants, List<Plot.Point> points) {
        int dash = contender.variant() == null ? 0 : variants.indexOf(contender.variant());
        return new Plot.Series(contender.label(), colour(contender), dash, points);
    }
}
