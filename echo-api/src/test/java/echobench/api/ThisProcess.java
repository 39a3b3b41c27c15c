package echobench.api;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the test's JVM, and so the server inside it, is using. */
final class ThisProcess {
    /** The JDK starts these for virtual threads and keeps them. */
    private static final Pattern JDK_THREADS = Pattern.compile("ForkJoinPool.*|VirtualThread-.*|.*Poller.*");

    private ThisProcess() {}

    static Set<Thread> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !JDK_THREADS.matcher(thread.getName()).matches())
                .collect(toSet());
    }

    /** Open sockets, pipes, selectors and rings, by descriptor number. */
    static Map<Integer, String> descriptors() throws IOException {
        Map<Integer, String> open = new HashMap<>();
        try (Stream<Path> links = Files.list(Path.of("/proc/self/fd"))) {
            for (Path link : links.toList()) {
                try {
                    Path target = Files.readSymbolicLink(link);
                    if (!target.isAbsolute()) {
                        open.put(Integer.valueOf(link.getFileName().toString()), target.toString());
                    }
                } catch (NoSuchFileException _) {
                    // Closed since it was listed.
                }
            }
        }
        return open;
    }

    static long residentBytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
                .findFirst()
                .orElseThrow();
    }

    /** Waits for a fifth of a second in which the other Java threads together hardly run. */
    static void awaitNoCpuUse() {
        ServerUnderTest.await().untilAsserted(() -> {
            long before = otherThreadsCpuNanos();
            Thread.sleep(200);
            assertThat(Duration.ofNanos(otherThreadsCpuNanos() - before))
                    .as("CPU time used in 200 ms")
                    .isBetween(Duration.ZERO, Duration.ofMillis(4));
        });
    }

    private static long otherThreadsCpuNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Arrays.stream(threads.getAllThreadIds())
                .filter(id -> id != Thread.currentThread().threadId())
                .map(id -> Math.max(0, threads.getThreadCpuTime(id)))
                .sum();
    }
}
