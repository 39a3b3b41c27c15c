package echobench.api.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import echobench.linux.ProcFile;
import echobench.linux.Resources;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads this process's own counters. One thread uses it at a time. */
final class ProcessCounters {
    private static final int STATUS_BYTES = 8_192;

    private final RandomAccessFile status = new RandomAccessFile("/proc/self/status", "r");
    /** ZGC and Shenandoah list their concurrent cycles beside the pauses that those cycles contain. */
    private final List<GarbageCollectorMXBean> pauses = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toList();
    /** Absent under -Xint. */
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();

    private final LoopStress stress;

    ProcessCounters(LoopStress stress) throws IOException {
        this.stress = stress;
    }

    /** A reading whose text is not yet parsed. That waits until after the window: this code runs too seldom to be fast. */
    final class Reading {
        private final byte[] text = new byte[STATUS_BYTES];
        private final @Nullable Resources usage;
        private final long nanos;
        private final long jitMillis = compiler == null ? 0 : compiler.getTotalCompilationTime();
        private final long timers = stress.timers();
        private final long timerLatenessNanos = stress.timerLatenessNanos();
        private long gcCount;
        private long gcMillis;

        Reading(boolean withUsage) {
            nanos = System.nanoTime();
            usage = withUsage ? Resources.used() : null;
            for (GarbageCollectorMXBean collector : pauses) {
                gcCount += collector.getCollectionCount();
                gcMillis += collector.getCollectionTime();
            }
            try {
                status.seek(0);
                status.read(text);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }

        ProcessSample parse() {
            ProcFile fields = new ProcFile(new String(text, ISO_8859_1).lines().toList());
            return new ProcessSample(
                    nanos,
                    (int) fields.number("Threads"),
                    fields.number("VmRSS") * 1024,
                    fields.number("VmSize") * 1024,
                    usage,
                    gcCount,
                    gcMillis,
                    jitMillis,
                    timers,
                    timerLatenessNanos);
        }
    }

    Reading read(boolean withUsage) {
        return new Reading(withUsage);
    }
}
