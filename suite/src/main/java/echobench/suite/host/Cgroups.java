package echobench.suite.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The limits that a container or a systemd slice puts on this process, under either version of cgroups. */
record Cgroups(Path mount, List<String> memberships) {
    static Cgroups ofThisProcess() throws IOException {
        return new Cgroups(Path.of("/sys/fs/cgroup"), Files.readAllLines(Path.of("/proc/self/cgroup")));
    }

    /** The tightest limit on threads and processes. */
    Optional<Long> tasks() {
        return folders("pids").stream()
                .flatMap(folder -> number(folder.resolve("pids.max"), 0).stream())
                .min(Comparator.naturalOrder());
    }

    /** The tightest CPU quota, in cores. */
    Optional<Double> cpuQuota() {
        return folders("cpu").stream()
                .flatMap(folder -> ratio(number(folder.resolve("cpu.max"), 0), number(folder.resolve("cpu.max"), 1))
                        .or(() -> ratio(
                                number(folder.resolve("cpu.cfs_quota_us"), 0),
                                number(folder.resolve("cpu.cfs_period_us"), 0)))
                        .stream())
                .min(Comparator.naturalOrder());
    }

    /** This process's group and all above it, since a limit on any of them binds. */
    private List<Path> folders(String controller) {
        List<Path> folders = new ArrayList<>();
        for (String membership : memberships) {
            String[] field = membership.split(":", 3);
            if (field[1].isEmpty() || List.of(field[1].split(",")).contains(controller)) {
                Path top = mount.resolve(field[1]);
                for (Path group = Path.of(top + field[2]);
                        group != null && group.startsWith(top);
                        group = group.getParent()) {
                    folders.add(group);
                }
            }
        }
        return folders;
    }

    private static Optional<Double> ratio(Optional<Long> quota, Optional<Long> period) {
        return quota.flatMap(micros -> period.map(per -> (double) micros / per));
    }

    /** Empty for a missing file, and for "max" and -1, which mean no limit. */
    private static Optional<Long> number(Path file, int word) {
        return HostFacts.setting(file)
                .map(text -> text.split("\\s+", -1)[word])
                .filter(text -> text.matches("\\d+"))
                .map(Long::valueOf);
    }
}
