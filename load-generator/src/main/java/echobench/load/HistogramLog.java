package echobench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.HdrHistogram.HistogramLogWriter;

/**
 * The project's histograms of nanoseconds, and HdrHistogram's log format for them. A log is written to memory, since
 * the library's writer swallows I/O errors.
 */
public final class HistogramLog {
    /** A power of two, as HdrHistogram rounds it down to one anyway. */
    private static final long RESOLUTION_NANOS = 128;

    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private final HistogramLogWriter writer = new HistogramLogWriter(new PrintStream(text, true, UTF_8));

    HistogramLog(long startEpochMillis) {
        writer.outputLogFormatVersion();
        writer.outputComment("[Latency in nanoseconds, by completion time; Interval_Max in milliseconds]");
        writer.outputStartTime(startEpochMillis);
        writer.outputBaseTime(startEpochMillis);
        writer.outputLegend();
    }

    /** An empty histogram with three significant digits, which grows to fit its values. */
    public static Histogram newHistogram() {
        return newHistogram(2 * RESOLUTION_NANOS);
    }

    /** One that need not grow up to the given value. */
    static Histogram newHistogram(long highestNanos) {
        Histogram nanos = new Histogram(RESOLUTION_NANOS, highestNanos, 3);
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

    void append(double fromSeconds, double toSeconds, Histogram nanos) {
        writer.outputIntervalHistogram(fromSeconds, toSeconds, nanos);
    }

    String text() {
        return text.toString(UTF_8);
    }
}
