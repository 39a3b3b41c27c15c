package echobench.api;

import static echobench.api.ServerUnderTest.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A connection is idle while no byte is read or written and none of its work is in progress. */
interface IdleContract extends ServerUnderTest {
    @Test
    default void silentConnectionsCostNoCpuAndStayOpen() throws Exception {
        try (EchoServer server = start();
                Crowd crowd = Crowd.connect(server.address(), 100)) {
            crowd.ping();
            ThisProcess.awaitNoCpuUse();
            crowd.ping();
        }
    }

    @Test
    default void aSilentConnectionIsClosedNoSoonerThanTheTimeout() throws Exception {
        try (EchoServer server = start("--idle-timeout=150ms")) {
            long start = System.nanoTime();
            try (Client client = new Client(server)) {
                client.expectClosed();
            }
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(150));
        }
    }

    @Test
    default void bytesOfAnUnfinishedFrameKeepAConnectionOpenUntilTheyStop() throws Exception {
        byte[] frame = Wire.frame(30, 1);
        try (EchoServer server = start("--protocol=framed", "--idle-timeout=500ms");
                Client client = new Client(server)) {
            for (byte next : frame) {
                Thread.sleep(20);
                client.send(new byte[] {next});
            }
            client.expect(frame);
            client.expectClosed();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void workInProgressIsNotIdleness(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with("--idle-timeout=400ms", "--slow-work=sleep:550ms"));
                Client client = new Client(server)) {
            client.send(Wire.slowFrame());
            client.expect(Wire.slowFrame());
            assertThat(client.isSilentFor(20)).as("open after the reply").isTrue();
        }
    }

    @Test
    default void aRequestThatWaitsForABlockedLoopIsNotIdleness() throws Exception {
        try (EchoServer server =
                        start("--protocol=framed", "--workers=1", "--idle-timeout=500ms", "--slow-work=sleep:700ms");
                Client slow = new Client(server);
                Client waiting = new Client(server)) {
            waiting.ping();
            slow.send(Wire.slowFrame());
            for (int i = 0; i < 3; i++) {
                Thread.sleep(50);
                waiting.ping();
            }
        }
    }

    @Test
    default void aClientThatStopsReadingItsRepliesIsIdle() throws Exception {
        Sightings sightings = new Sightings();
        try (EchoServer server = start(sightings, "--idle-timeout=250ms");
                Flood flood = new Flood(server)) {
            try {
                flood.sendUntilPushedBack();
            } catch (IOException _) {
                // On a busy host the server closes before the client has noticed the stall.
            }
            await().untilAsserted(() -> {
                assertThat(sightings.serving).hasSize(1);
                assertThat(ServerSocketFacts.connections(server)).isEmpty();
            });
        }
    }
}
