package echobench.api.serve;

import echobench.linux.ProcFile;
import echobench.linux.Resources;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/**
 * One reading of the server's process. The counters are totals since it started, and the time is on the server's own
 * clock: a reading that a busy server takes late still gives a true rate.
 *
 * @param timers how many timers of {@code --timer-probe} have fired
 * @param timerLatenessNanos the sum of their lateness
 */
public record ProcessSample(
        long nanos,
        int threads,
        long rssBytes,
        long reservedBytes,
        long cpuMicros,
        long contextSwitches,
        long gcCount,
        long gcMillis,
        long jitMillis,
        long timers,
        long timerLatenessNanos) {

    /** Reads one file and makes one system call, however many threads there are. */
    static ProcessSample take(LoopStress stress) {
        ProcFile status = ProcFile.read(Path.of("/proc/self/status"));
        // ZGC and Shenandoah list their concurrent cycles beside the pauses that those cycles contain.
        List<GarbageCollectorMXBean> pauses = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .toList();
        var compiler = ManagementFactory.getCompilationMXBean();
        Resources used = Resources.used();
        return new ProcessSample(
                System.nanoTime(),
                (int) status.number("Threads"),
                status.number("VmRSS") * 1024,
                status.number("VmSize") * 1024,
                used.cpuMicros(),
                used.contextSwitches(),
                pauses.stream()
                        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                        .sum(),
                pauses.stream()
                        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                        .sum(),
                compiler == null ? 0 : compiler.getTotalCompilationTime(), // null under -Xint
                stress.timers(),
                stress.timerLatenessNanos());
    }
}
