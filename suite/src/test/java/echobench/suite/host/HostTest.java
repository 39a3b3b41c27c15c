package echobench.suite.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echobench.suite.host.HostChecks.Check;
import echobench.suite.host.HostChecks.Level;
import echobench.suite.stored.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostTest {
    /** Four cores of two threads each: CPU n shares a core with CPU n + 4. */
    private static final String TOPOLOGY =
            "# CPU,Core,Socket\n0,0,0\n1,1,0\n2,2,0\n3,3,0\n4,0,0\n5,1,0\n6,2,0\n7,3,0\n";

    @Test
    void serverAndGeneratorGetWholeCoresWithinTheAllowedSet() {
        assertThat(CpuLayout.of("0-7", TOPOLOGY)).isEqualTo(new CpuLayout(List.of(0, 1, 4, 5), List.of(2, 3, 6, 7)));
        assertThat(CpuLayout.of("1-3,5", TOPOLOGY)).isEqualTo(new CpuLayout(List.of(1, 5), List.of(2, 3)));
    }

    @Test
    void twoThreadsOfOneCoreAreSharedRatherThanCalledDisjoint() {
        assertThat(CpuLayout.of("2,6", TOPOLOGY)).isEqualTo(new CpuLayout(List.of(2, 6), List.of(2, 6)));
    }

    @Test
    void theTightestLimitOfAnyEnclosingCgroupBinds(@TempDir Path mount) throws IOException {
        write(mount, "user.slice/pids.max", "4915");
        write(mount, "user.slice/app/pids.max", "max");
        write(mount, "user.slice/app/cpu.max", "150000 100000");
        write(mount, "cpu,cpuacct/cpu.cfs_quota_us", "50000");
        write(mount, "cpu,cpuacct/cpu.cfs_period_us", "100000");
        Cgroups unified = new Cgroups(mount, List.of("0::/user.slice/app"));

        assertThat(unified.tasks()).contains(4915L);
        assertThat(unified.cpuQuota()).contains(1.5);
        assertThat(new Cgroups(mount, List.of("3:cpu,cpuacct:/docker/abc")).cpuQuota())
                .contains(0.5);
        assertThat(new Cgroups(mount, List.of("0::/")).tasks()).isEmpty();
    }

    @Test
    void tooFewDescriptorsOrPortsBlockARunAndTooFewThreadsOnlyWarn() {
        assertThat(problems("ulimit -n", "4096"))
                .singleElement()
                .returns(Level.BLOCKED, Check::level)
                .matches(check -> check.fix().contains("nofile=10129"));
        assertThat(problems("net.ipv4.ip_local_port_range", "60000 61000"))
                .map(Check::level)
                .containsExactly(Level.BLOCKED);
        assertThat(problems("pids.max", "4915")).map(Check::level).containsExactly(Level.WARNING);
        assertThat(problems("ulimit -u", "unlimited")).isEmpty();
    }

    @Test
    void readsThisHostsLimitsWhole() throws IOException {
        Environment host = HostFacts.environment(CpuLayout.ofHost());

        assertThat(host.limits().get("net.ipv4.ip_local_port_range")).matches("\\d{4,5} \\d{5}");
        assertThat(host.cpus()).isGreaterThanOrEqualTo(Runtime.getRuntime().availableProcessors());
    }

    @Test
    void aJvmArgumentThatNoJvmTakesIsRefused() {
        assertThatThrownBy(() -> HostChecks.tryJvm(List.of("-XX:+UseNoSuchGC"))).hasMessageContaining("UseNoSuchGC");
    }

    private static List<Check> problems(String limit, String value) {
        Environment host = new Environment(
                "", "", "", 2, List.of(0), List.of(1), null, null, 8L << 30, "", "", "", Map.of(limit, value));
        return HostChecks.of(host, new HostChecks.Demand(10_000, 10_129, 4_096)).stream()
                .filter(check -> check.level() != Level.OK)
                .toList();
    }

    private static void write(Path mount, String file, String text) throws IOException {
        Files.createDirectories(mount.resolve(file).getParent());
        Files.writeString(mount.resolve(file), text + "\n");
    }
}
