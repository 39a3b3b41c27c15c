package echobench.load;

import static echobench.load.Figures.count;
import static echobench.load.Figures.micros;
import static echobench.load.Figures.rate;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** A result as text for the terminal. */
final class Summary {
    private final StringBuilder text = new StringBuilder();

    private Summary() {}

    static String of(String target, LoadOptions options, LoadResult result) {
        Summary summary = new Summary();
        summary.heading(target, options, result);
        summary.times(result);
        summary.counts(options, result);
        summary.text.append("Verdict: ").append(result.verdict()).append('\n');
        result.reasons()
                .forEach(reason -> summary.text.append("  - ").append(reason).append('\n'));
        return summary.text.toString();
    }

    static String spectrum(Histogram nanos) {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        nanos.outputPercentileDistribution(new PrintStream(table, true, UTF_8), 1e6);
        return "\nLatency distribution, in milliseconds:\n" + table.toString(UTF_8);
    }

    private void heading(String target, LoadOptions options, LoadResult result) {
        String load = result.closedLoop()
                ? "closed loop of depth " + options.pipeline()
                : "open loop, " + options.arrivals().name().toLowerCase(Locale.ROOT) + " arrivals";
        text.append(micros(result.windowSeconds() * 1e6) + " at " + target + ": "
                + (options.active() == 0 ? "idle" : load + ", " + count(options.size()) + "-byte messages") + "\n");
    }

    private void times(LoadResult result) {
        LoadResult.Storm storm = result.storm();
        if (result.latencyMicros() != null || storm != null) {
            text.append("%27s%11s%11s%11s%11s%n".formatted("p50", "p90", "p99", "p99.9", "max"));
        }
        row(result.closedLoop() ? "Service time" : "Latency", result.latencyMicros());
        row("Send lag", result.sendLagMicros());
        row("First echo", result.firstEchoMicros());
        row("Storm echo", storm == null ? null : storm.firstEchoMicros());
    }

    private void counts(LoadOptions options, LoadResult result) {
        LoadResult.Connections connections = result.connections();
        line(
                "Connections",
                count(connections.served()) + " of " + count(connections.requested()) + " served in "
                        + micros(result.connectSeconds() * 1e6) + ", " + count(connections.lost()) + " lost");
        LoadResult.Messages messages = result.messages();
        line(
                "Messages",
                count(messages.scheduled()) + " scheduled: " + count(messages.completed()) + " completed, "
                        + count(messages.corrupt()) + " corrupt, " + count(messages.unanswered()) + " unanswered, "
                        + count(messages.unsent()) + " unsent");
        Double target = result.rate().target();
        double achieved = result.rate().achieved();
        line(
                "Messages/s",
                rate(achieved)
                        + (target == null ? "" : " of " + rate(target))
                        + (result.stillClimbing() ? ", and still climbing: warm up for longer" : ""));
        line("Transfer/s", rate(achieved * options.size() / (1 << 20)) + " MiB each way");
        LoadResult.Storm storm = result.storm();
        if (storm != null) {
            line(
                    "Storm",
                    count(storm.completed()) + " of " + count(storm.attempted()) + " connections echoed, "
                            + rate(storm.achieved()) + " a second");
        }
        line("Generator", Math.round(100 * result.generatorBusy()) + "% busy");
    }

    private void row(String name, @Nullable Percentiles times) {
        if (times != null) {
            text.append("  %-14s".formatted(name));
            DoubleStream.of(times.p50(), times.p90(), times.p99(), times.p999(), times.max())
                    .forEach(time -> text.append("%11s".formatted(micros(time))));
            text.append('\n');
        }
    }

    private void line(String name, String value) {
        text.append("  %-14s%s%n".formatted(name, value));
    }
}
