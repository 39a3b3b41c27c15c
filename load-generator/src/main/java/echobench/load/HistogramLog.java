package echobench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;

/** The project's histograms of nanoseconds, and HdrHistogram's log format for them. */
public final class HistogramLog {
    /** A power of two, as HdrHistogram rounds it down to one anyway. */
    private static final long RESOLUTION_NANOS = 128;

    private HistogramLog() {}

    /** An empty histogram with three significant digits, which grows to fit its values. */
    public static Histogram newHistogram() {
        Histogram nanos = new Histogram(RESOLUTION_NANOS, 2 * RESOLUTION_NANOS, 3);
        nanos.setAutoResize(true);
        return nanos;
    }

    /** The sum of a log's intervals. */
    public static Histogram total(String log) {
        Histogram total = newHistogram();
        try (HistogramLogReader reader = new HistogramLogReader(new ByteArrayInputStream(log.getBytes(UTF_8)))) {
            while (reader.nextIntervalHistogram() instanceof Histogram interval) {
                total.add(interval);
            }
        }
        return total;
    }

    public static Histogram total(Path log) throws IOException {
        return total(Files.readString(log));
    }
}
