package echobench.load;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * One thread's completions, interval by interval, with the drain as a last one. A finished interval is kept encoded, at
 * a few percent of a histogram's size. The engine's thread owns it until the phase is over.
 */
final class Timeline {
    private record Finished(long completed, ByteBuffer latency) {}

    private final long interval;
    private final Histogram latency;
    private final ByteBuffer scratch;
    private final List<Finished> finished = new ArrayList<>();

    private long closesAt;
    private long intervalEnds;
    private long completed;
    private int drainIndex = Integer.MAX_VALUE;

    Timeline(long interval, long closesAt, Histogram latency) {
        this.interval = interval;
        this.closesAt = closesAt;
        this.latency = latency;
        this.scratch = ByteBuffer.allocate(latency.getNeededByteBufferCapacity());
        this.intervalEnds = Math.min(interval, closesAt);
    }

    /** Ends the window before its time, though not before anything that has been recorded. */
    void closeAt(long time) {
        closesAt = time;
        intervalEnds = Math.min(intervalEnds, time);
    }

    void advanceTo(long now) {
        while (now >= intervalEnds) {
            finishInterval();
            if (intervalEnds >= closesAt) {
                drainIndex = finished.size();
                intervalEnds = Connection.NEVER;
            } else {
                intervalEnds = Math.min(intervalEnds + interval, closesAt);
            }
        }
    }

    void countCompletion() {
        completed++;
    }

    void record(long nanos, long count) {
        latency.recordValueWithCount(nanos, count);
    }

    /** How many intervals the window had. This and what follows are for after the phase. */
    int intervals() {
        return Math.min(drainIndex, finished.size());
    }

    /** Adds an interval's latencies to a sum, and returns its completions. */
    long addInterval(int index, Histogram sum) {
        if (index >= intervals()) {
            return 0;
        }
        sum.add(Histogram.decodeFromByteBuffer(finished.get(index).latency().duplicate(), 0));
        return finished.get(index).completed();
    }

    long addDrain(Histogram sum) {
        sum.add(latency);
        return completed;
    }

    private void finishInterval() {
        // Only a pause longer than the whole phase makes the histogram outgrow its scratch space.
        int needed = latency.getNeededByteBufferCapacity();
        ByteBuffer buffer = needed <= scratch.capacity() ? scratch.clear() : ByteBuffer.allocate(needed);
        int length = latency.encodeIntoByteBuffer(buffer);
        finished.add(new Finished(completed, ByteBuffer.wrap(Arrays.copyOf(buffer.array(), length))));
        latency.reset();
        completed = 0;
    }
}
