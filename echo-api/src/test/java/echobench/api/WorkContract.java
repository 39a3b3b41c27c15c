package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Business work: every frame pays for it, and it holds up no more than it must. */
interface WorkContract extends ServerUnderTest {
    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void theFramesOfOneConnectionPayForTheirWorkOneAfterAnother(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with("--work=sleep:10ms", "--slow-work=spin:30ms"))) {
            assertThat(timeToEcho(server, 1, Wire.join(Wire.frames(4, 60), Wire.header(0), Wire.slowFrame())))
                    .isGreaterThanOrEqualTo(Duration.ofMillis(5 * 10 + 30));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void aFinishedReplyDoesNotWaitForTheSlowFrameBehindIt(Mode mode) throws Exception {
        byte[] quick = Wire.frames(3, 60);
        try (EchoServer server = start(mode.with("--slow-work=sleep:1m"));
                Client client = new Client(server)) {
            client.send(Wire.join(quick, Wire.slowFrame(), quick));
            client.expect(quick);
            assertThat(client.isSilentFor(30))
                    .as("later replies wait their turn")
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void aFinishedReplyDoesNotWaitForALongBatch(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with("--work=sleep:60ms"));
                Client client = new Client(server)) {
            // 2,000 bytes are one read, and their work outlasts the client's patience.
            client.send(Wire.frames(500, 0));
            client.expect(Wire.header(0));
        }
    }

    @Test
    default void aSlowConnectionHoldsUpNoOtherWhileAPoolThreadIsFree() throws Exception {
        try (EchoServer server = start("--protocol=framed", "--offload=3", "--slow-work=sleep:1m");
                Crowd slow = Crowd.connect(server.address(), 2);
                Crowd others = Crowd.connect(server.address(), 12)) {
            byte[] first = Wire.frame(8, 1);
            slow.send(Wire.join(first, Wire.slowFrame(), Wire.slowFrame()));
            slow.expect(first);
            slow.send(Wire.slowFrame());
            others.ping();
            others.ping();
        }
    }

    @Test
    default void thePoolDoesNoMoreWorkAtOnceThanItHasThreads() throws Exception {
        try (EchoServer server = start("--protocol=framed", "--offload=2", "--work=sleep:30ms")) {
            assertThat(timeToEcho(server, 6, Wire.frame(8, 1))).isGreaterThanOrEqualTo(Duration.ofMillis(6 / 2 * 30));
        }
    }

    @Test
    default void aResetDuringOffloadedWorkLeavesThePoolWorking() throws Exception {
        try (EchoServer server = start("--protocol=framed", "--offload=1", "--slow-work=sleep:20ms");
                Client rude = new Client(server)) {
            byte[] first = Wire.frame(8, 1);
            rude.send(Wire.join(first, Wire.slowFrame(), first, Wire.slowFrame()));
            rude.expect(first);
            rude.reset();
            Client.ping(server);
        }
    }

    private static Duration timeToEcho(EchoServer server, int connections, byte[] bytes) throws IOException {
        try (Crowd crowd = Crowd.connect(server.address(), connections)) {
            crowd.clients().getFirst().ping();
            long start = System.nanoTime();
            crowd.send(bytes);
            crowd.expect(bytes);
            return Duration.ofNanos(System.nanoTime() - start);
        }
    }
}
