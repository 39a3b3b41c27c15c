package echobench.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The sum of what the threads found in one phase, and the {@link Measurement} made of it. One thread owns it. */
final class Findings {
    final LoadOptions options;
    final Faults faults = new Faults();
    final Faults stormFaults = new Faults();
    final Histogram latency = HistogramLog.newHistogram();
    final Histogram sendLag = HistogramLog.newHistogram();
    final Histogram readLag = HistogramLog.newHistogram();

    int served;
    int stuckInWarmUp;
    double connectSeconds;
    boolean interrupted;
    long windowNanos;
    LoadResult.Messages messages = new LoadResult.Messages(0, 0, 0, 0, 0);
    double achieved;
    double busy;
    double bytesPerRead;
    double growthNanos;
    double burstGrowthNanos;

    Findings(LoadOptions options) {
        this.options = options;
    }

    boolean readyForLoad() {
        return served == options.connections() && faults.lost + faults.surplus + faults.wrongReads == 0;
    }

    /** The mean over the window, which a burst is part of. */
    @Nullable
    Double targetRate() {
        if (options.rate().isEmpty()) {
            return null;
        }
        double rate = options.rate().getAsDouble();
        return options.burst()
                .map(burst -> rate
                        + (burst.rate() - rate)
                                * burst.length().toNanos()
                                / options.duration().toNanos())
                .orElse(rate);
    }

    Measurement withoutLoad(boolean stopped) {
        interrupted = stopped;
        return new Measurement(result(false, null, null), new LoadSeries(List.of(), null), new HistogramLog(0).text());
    }

    Measurement after(List<Engine> engines, boolean stopped) {
        List<Traffic> loads = engines.stream().map(engine -> engine.traffic).toList();
        for (Engine engine : engines) {
            engine.traffic.settle(engine.endedAt);
            engine.storm.settle(engine.endedAt);
            faults.add(engine.traffic.faults());
            stormFaults.add(engine.storm.faults());
            sendLag.add(engine.traffic.recorder.sendLag);
            readLag.add(engine.traffic.recorder.readLag);
            stuckInWarmUp += engine.traffic.recorder.stuckInWarmUp;
            windowNanos = Math.max(windowNanos, engine.traffic.closesAt);
        }
        interrupted = stopped && engines.stream().noneMatch(Engine::hopeless);
        messages = count(loads);
        for (Engine engine : engines) {
            if (windowNanos > 0 && (double) engine.busyNanos / windowNanos > busy) {
                busy = (double) engine.busyNanos / windowNanos;
                bytesPerRead = (double) engine.wire.bytesRead / Math.max(1, engine.wire.reads);
            }
        }
        growthNanos = trend(loads, recorder -> recorder.latencyByIntendedTime).growth();
        burstGrowthNanos = trend(loads, recorder -> recorder.latencyInBurst).growth();
        boolean climbing = options.rate().isEmpty()
                && trend(loads, recorder -> recorder.completions).countClimbs();
        Histogram firstEcho = HistogramLog.newHistogram();
        loads.forEach(load -> firstEcho.add(load.recorder.firstEcho));

        long endedAt =
                engines.stream().mapToLong(engine -> engine.endedAt).max().orElseThrow();
        HistogramLog log = new HistogramLog(System.currentTimeMillis() - endedAt / 1_000_000);
        List<LoadSeries.Interval> intervals = intervals(loads, endedAt, latency, log);
        achieved = rate(intervals);
        LoadResult.Storm storm = options.storm() > 0 ? storm(engines, endedAt) : null;
        return new Measurement(
                result(climbing, Percentiles.ofAny(firstEcho), storm),
                new LoadSeries(intervals, options.perConnection() ? perConnection(engines) : null),
                log.text());
    }

    private LoadResult result(boolean climbing, @Nullable Percentiles firstEcho, LoadResult.@Nullable Storm storm) {
        Assessment assessment = Assessment.of(this);
        return new LoadResult(
                LoadResult.FORMAT_VERSION,
                assessment.verdict(),
                assessment.reasons(),
                new LoadResult.Connections(options.connections(), served, faults.lost),
                messages,
                new LoadResult.Rate(targetRate(), achieved),
                Percentiles.ofAny(latency),
                Percentiles.ofAny(sendLag),
                options.rate().isEmpty(),
                windowNanos / 1e9,
                connectSeconds,
                busy,
                climbing,
                firstEcho,
                storm);
    }

    private static LoadResult.Messages count(List<Traffic> loads) {
        return new LoadResult.Messages(
                loads.stream().mapToLong(Traffic::scheduled).sum(),
                loads.stream().mapToLong(load -> load.recorder.completed).sum(),
                loads.stream().mapToLong(load -> load.recorder.corrupt).sum(),
                loads.stream().mapToLong(load -> load.recorder.unanswered).sum(),
                loads.stream().mapToLong(load -> load.recorder.unsent).sum());
    }

    /** Adds up into the first thread's trend. */
    private static Trend trend(List<Traffic> loads, Function<Recorder, Trend> which) {
        Trend sum = which.apply(loads.getFirst().recorder);
        loads.stream().skip(1).forEach(load -> sum.add(which.apply(load.recorder)));
        return sum;
    }

    private List<LoadSeries.Interval> intervals(List<Traffic> loads, long endedAt, Histogram total, HistogramLog log) {
        List<LoadSeries.Interval> intervals = new ArrayList<>();
        long step = options.interval().toNanos();
        int count = (int) Math.ceilDiv(windowNanos, step);
        Histogram sum = HistogramLog.newHistogram();
        for (int index = 0; index <= count && windowNanos > 0; index++) {
            boolean drain = index == count;
            long completed = 0;
            sum.reset();
            for (Traffic load : loads) {
                Timeline timeline = load.recorder.timeline;
                completed += drain ? timeline.addDrain(sum) : timeline.addInterval(index, sum);
            }
            long from = drain ? windowNanos : index * step;
            long to = drain ? endedAt : Math.min(from + step, windowNanos);
            intervals.add(
                    new LoadSeries.Interval(from / 1e9, (to - from) / 1e9, completed, Percentiles.ofAny(sum), drain));
            log.append(from / 1e9, to / 1e9, sum);
            total.add(sum);
        }
        return intervals;
    }

    private double rate(List<LoadSeries.Interval> intervals) {
        long completed = intervals.stream()
                .filter(interval -> !interval.drain())
                .mapToLong(LoadSeries.Interval::completed)
                .sum();
        return completed == 0 ? 0 : completed * 1e9 / windowNanos;
    }

    private LoadResult.Storm storm(List<Engine> engines, long endedAt) {
        List<Traffic> storms = engines.stream().map(engine -> engine.storm).toList();
        Histogram firstEcho = HistogramLog.newHistogram();
        double perSecond = rate(intervals(storms, endedAt, firstEcho, new HistogramLog(0)));
        LoadResult.Messages counts = count(storms);
        return new LoadResult.Storm(counts.scheduled(), counts.completed(), perSecond, Percentiles.ofAny(firstEcho));
    }

    private LoadSeries.PerConnection perConnection(List<Engine> engines) {
        int threads = engines.size();
        long columns = Math.ceilDiv(windowNanos, options.interval().toNanos());
        return new LoadSeries.PerConnection(
                IntStream.range(0, options.connections())
                        .mapToObj(
                                index -> engines.get(index % threads).localPorts.get(index / threads))
                        .toList(),
                IntStream.range(0, options.connections())
                        .mapToObj(index -> Arrays.stream(
                                        engines.get(index % threads).traffic.recorder.worst[index / threads])
                                .limit(columns)
                                .mapToObj(nanos -> Math.ceilDiv(nanos, 1_000))
                                .toList())
                        .toList());
    }
}
