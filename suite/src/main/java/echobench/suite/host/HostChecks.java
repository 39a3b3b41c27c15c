package echobench.suite.host;

import static echobench.suite.host.HostFacts.CGROUP_TASKS;
import static echobench.suite.host.HostFacts.MAP_COUNT;
import static echobench.suite.host.HostFacts.OPEN_FILES;
import static echobench.suite.host.HostFacts.PID_MAX;
import static echobench.suite.host.HostFacts.PORT_RANGE;
import static echobench.suite.host.HostFacts.SOMAXCONN;
import static echobench.suite.host.HostFacts.THREADS_MAX;
import static echobench.suite.host.HostFacts.USER_THREADS;

import echobench.cli.Refusal;
import echobench.load.LoadOptions;
import echobench.suite.stored.Environment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Whether a host can hold a number of connections, and the fix for each limit that is too low. */
public final class HostChecks {
    /** Threads of the three JVMs and of whatever else the user runs. */
    private static final int SPARE_THREADS = 500;
    /** A platform thread of the BIO server that has echoed a message, with its kernel stack and socket. */
    private static final long BYTES_PER_THREAD = 128 << 10;

    private static final long BYTES_FOR_JVMS = 768 << 20;

    public enum Level {
        OK,
        /** The run can go on, but a result may be marked or mean less. */
        WARNING,
        /** No server could be measured. */
        BLOCKED
    }

    public record Check(Level level, String finding, String fix) {}

    /** The most that any phase asks of the host. */
    public record Demand(int connections, int descriptors, int backlog) {
        public static Demand of(List<LoadOptions> loads, int backlog) {
            return new Demand(
                    loads.stream().mapToInt(LoadOptions::connections).max().orElse(0),
                    loads.stream()
                            .mapToInt(LoadOptions::descriptorsNeeded)
                            .max()
                            .orElse(0),
                    backlog);
        }
    }

    private final Environment host;
    private final List<Check> checks = new ArrayList<>();

    private HostChecks(Environment host) {
        this.host = host;
    }

    public static List<Check> of(Environment host, Demand demand) {
        HostChecks all = new HostChecks(host);
        all.sockets(demand);
        all.threads(demand.connections());
        all.cpus();
        return all.checks;
    }

    /** Refuses arguments that would keep every server's JVM from starting. */
    public static void tryJvm(List<String> arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try {
            Programs.output(Stream.of(List.of(java), arguments, List.of("-version"))
                    .flatMap(List::stream)
                    .toList());
        } catch (Refusal refusal) {
            throw Refusal.wrongUsage("jvm-arg: " + refusal.getMessage());
        }
    }

    private void sockets(Demand demand) {
        limit(
                OPEN_FILES,
                demand.descriptors(),
                Level.BLOCKED,
                "open files in each process",
                "raise the hard limit (nofile in /etc/security/limits.conf, or docker run --ulimit nofile=%d),"
                        + " or ask for fewer connections with -c");
        String range = host.limits().get(PORT_RANGE);
        if (range != null) {
            String[] ends = range.split(" ", -1);
            long ports = Long.parseLong(ends[1]) - Long.parseLong(ends[0]) + 1;
            add(
                    ports > demand.connections(),
                    Level.BLOCKED,
                    format("%s has %,d ports; %,d connections need one each", PORT_RANGE, ports, demand.connections()),
                    "sysctl -w " + PORT_RANGE + "='1024 65535', or ask for fewer connections with -c");
        }
        limit(
                SOMAXCONN,
                demand.backlog(),
                Level.WARNING,
                "places in the accept queue",
                "sysctl -w " + SOMAXCONN + "=%d");
    }

    /** Only thread-per-connection meets these limits, and its failure would be a marked result. */
    private void threads(int connections) {
        long threads = (long) connections + SPARE_THREADS;
        String what = "threads for bio";
        limit(USER_THREADS, threads, Level.WARNING, what, "ulimit -u %d, or nproc in /etc/security/limits.conf");
        limit(CGROUP_TASKS, threads, Level.WARNING, what, "raise systemd's TasksMax, or docker run --pids-limit %d");
        limit(THREADS_MAX, threads, Level.WARNING, what, "sysctl -w " + THREADS_MAX + "=%d");
        limit(PID_MAX, threads, Level.WARNING, what, "sysctl -w " + PID_MAX + "=%d");
        // Each thread has a stack and a guard area.
        limit(MAP_COUNT, 2 * threads, Level.WARNING, "mappings for bio", "sysctl -w " + MAP_COUNT + "=%d");
        long bytes = connections * BYTES_PER_THREAD + BYTES_FOR_JVMS;
        add(
                host.memoryBytes() >= bytes,
                Level.WARNING,
                format("memory is %,d MiB; a run with bio needs about %,d MiB", host.memoryBytes() >> 20, bytes >> 20),
                "use a larger host, or ask for fewer connections with -c");
    }

    private void cpus() {
        add(
                !host.sharesCpus(),
                Level.WARNING,
                "the server runs on CPUs " + host.serverCpus() + ", the generator on " + host.generatorCpus(),
                "use a host with two or more physical cores, so that they do not compete");
        Double quota = host.cpuQuota();
        if (quota != null) {
            add(
                    quota >= host.cpus(),
                    Level.WARNING,
                    format("the CPU quota is %.1f cores, on %d CPUs", quota, host.cpus()),
                    "throttling will show as latency: lift the quota, or use a cpuset (docker run --cpuset-cpus)");
        }
    }

    private void limit(String name, long needed, Level otherwise, String what, String fix) {
        String value = host.limits().get(name);
        if (value != null) {
            add(
                    value.equals("unlimited") || Long.parseLong(value) >= needed,
                    otherwise,
                    format("%s is %s; the run needs %d %s", name, value, needed, what),
                    fix.replace("%d", String.valueOf(needed)));
        }
    }

    private void add(boolean fine, Level otherwise, String finding, String fix) {
        checks.add(new Check(fine ? Level.OK : otherwise, finding, fix));
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency for one line
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
