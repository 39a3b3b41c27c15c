package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echobench.cli.ExitCode;
import echobench.cli.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ServerOptionsTest {
    @Test
    void theDefaultIsARawServerOnLoopbackThatDoesNoWork() {
        ServerOptions options = ServerOptions.parse();
        assertThat(options.address().getAddress().isLoopbackAddress()).isTrue();
        assertThat(options.address().getPort()).isZero();
        assertThat(options.protocol()).isEqualTo(ServerOptions.Protocol.RAW);
        assertThat(options.maxFrame()).isEqualTo(16 << 20);
        assertThat(options.workFor(Frames.SLOW)).isEqualTo(Work.NONE);
        assertThat(options.offload()).isZero();
        assertThat(options.bosses()).isOne();
        assertThat(options.workers()).isEqualTo(Runtime.getRuntime().availableProcessors());
        assertThat(options.idleTimeout()).isZero();
    }

    @Test
    void onlyTheSlowByteCostsTheSlowWork() {
        ServerOptions options = ServerOptions.parse("--protocol=framed", "--work=spin:1us", "--slow-work=sleep:3s");
        assertThat(options.workFor(Frames.SLOW)).isEqualTo(Work.parse("sleep:3s"));
        assertThat(options.workFor(Frames.ORDINARY)).isEqualTo(Work.parse("spin:1us"));
        assertThat(options.workFor((byte) 2)).isEqualTo(Work.parse("spin:1us"));
    }

    @Test
    void slowWorkDefaultsToTheOrdinaryWork() {
        assertThat(ServerOptions.parse("--protocol=framed", "--work=spin:1us").workFor(Frames.SLOW))
                .isEqualTo(Work.parse("spin:1us"));
    }

    @ParameterizedTest
    @CsvSource({
        "--port=65536, --port",
        "--backlog=0, --backlog",
        "--workers=0, --workers",
        "--bosses=2k, --bosses",
        "--idle-timeout=5, --idle-timeout",
        "--protocol=http, --protocol",
        "--protocol=framed --max-frame=0, --max-frame",
        "--protocol=framed --offload=1M, --offload",
        "--protocol=framed --work=nap:1s, --work",
        "--work=spin:1us, --protocol framed",
        "--slow-work=sleep:1s, --protocol framed",
        "--offload=4, --protocol framed",
        "--max-frame=1KiB, --protocol framed",
    })
    void aBadOptionIsRefusedInOneLineThatNamesTheCause(String arguments, String cause) {
        assertThatThrownBy(() -> ServerOptions.parse(arguments.split(" ")))
                .isInstanceOfSatisfying(Refusal.class, refusal -> {
                    assertThat(refusal.exitCode()).isEqualTo(ExitCode.WRONG_USAGE);
                    assertThat(refusal.getMessage()).contains(cause).hasLineCount(1);
                });
    }
}
