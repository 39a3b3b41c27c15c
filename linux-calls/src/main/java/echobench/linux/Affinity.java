package echobench.linux;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.BitSet;
import java.util.List;

/** Which CPUs a thread may run on. */
public final class Affinity {
    private static final int THIS_THREAD = 0;
    private static final MethodHandle SET =
            Downcalls.link("sched_setaffinity", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS));

    private Affinity() {}

    /** Confines the calling thread, and any that it starts from now on. The process's other threads stay put. */
    public static void confineThisThread(List<Integer> cpus) {
        BitSet bits = new BitSet();
        cpus.forEach(bits::set);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment mask = arena.allocateFrom(JAVA_LONG, bits.toLongArray());
            if ((int) SET.invokeExact(THIS_THREAD, mask.byteSize(), mask) != 0) {
                throw new IllegalStateException("cannot run on CPUs " + cpus);
            }
        } catch (Throwable failure) {
            throw Downcalls.unexpected(failure);
        }
    }
}
