package echobench.suite.host;

import echobench.linux.ProcFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Clock ticks that some CPUs have spent since boot: in all, and stolen by a hypervisor. */
public record CpuTimes(long total, long stolen) {
    /** The columns of {@code /proc/stat} up to steal. The guest columns after it repeat time already counted. */
    private static final int COLUMNS = 8;

    public static CpuTimes now(List<Integer> cpus) {
        ProcFile stat = ProcFile.read(Path.of("/proc/stat"));
        long total = 0;
        long stolen = 0;
        for (int cpu : cpus) {
            List<String> ticks = stat.words("cpu" + cpu);
            for (int column = 0; column < COLUMNS; column++) {
                total += Long.parseLong(ticks.get(column));
            }
            stolen += Long.parseLong(ticks.get(COLUMNS - 1));
        }
        return new CpuTimes(total, stolen);
    }

    /** From 0 to 1; missing if no tick has passed. */
    public @Nullable Double stealShareSince(CpuTimes start) {
        return total == start.total ? null : (double) (stolen - start.stolen) / (total - start.total);
    }
}
