package echobench.api;

import static echobench.api.ServerUnderTest.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However a server ends, it ends soon and leaves nothing behind. */
interface LifecycleContract extends ServerUnderTest {
    @Test
    default void closingOrFailingToStartLeavesNoThreadOrDescriptor() throws Exception {
        String[] arguments = (provider().features().contains(Feature.LOOPS) ? Mode.OFFLOADED : Mode.FRAMED)
                .with("--idle-timeout=1h");
        try (EchoServer holder = start(arguments)) {
            // The first connection makes the JDK open what it then keeps for good.
            Client.ping(holder);
            Set<Thread> threads = ThisProcess.threads();
            Map<Integer, String> descriptors = ThisProcess.descriptors();

            assertThatThrownBy(() -> start("--port=" + holder.address().getPort()))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("in use");

            Sightings sightings = new Sightings();
            EchoServer server = start(sightings, arguments);
            try (Crowd crowd = Crowd.connect(server.address(), 10)) {
                crowd.ping();
                crowd.send(Wire.header(100));
                server.close();
                for (Client client : crowd.clients()) {
                    client.expectClosed();
                }
            } finally {
                server.close();
            }
            await().untilAsserted(() -> {
                assertThat(sightings.serving).noneMatch(Thread::isAlive);
                assertThat(ThisProcess.threads()).isSubsetOf(threads);
                assertThat(descriptors).containsAllEntriesOf(ThisProcess.descriptors());
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"FRAMED, sleep:1m", "FRAMED, spin:1m", "OFFLOADED, sleep:1m", "OFFLOADED, spin:1m"})
    default void closingCutsLongWorkShort(Mode mode, String work) throws Exception {
        byte[] first = Wire.frame(8, 1);
        EchoServer server = start(mode.with("--slow-work=" + work));
        try (Client client = new Client(server)) {
            client.send(Wire.join(first, Wire.slowFrame(), Wire.slowFrame(), Wire.slowFrame()));
            client.expect(first);
            long start = System.nanoTime();
            server.close();
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(PATIENCE);
            await().untilAsserted(() -> {
                assertThat(ServerSocketFacts.connections(server)).isEmpty();
                assertThat(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream))
                        .noneMatch(frame -> frame.getClassName().equals(Work.class.getName()));
            });
        } finally {
            server.close();
        }
    }

    @Test
    default void closingWhileClientsArriveLeavesNoneOfThemOpen() throws Exception {
        for (int i = 0; i < 15; i++) {
            EchoServer server = start();
            try (Crowd _ = Crowd.connect(server.address(), i)) {
                server.close();
                await().untilAsserted(() -> {
                    assertThat(ServerSocketFacts.listeners(server)).isEmpty();
                    assertThat(ServerSocketFacts.connections(server)).isEmpty();
                });
            } finally {
                server.close();
            }
        }
    }
}
