package echobench.api;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which thread does what, as the observer and the loops tell it. */
interface ThreadingContract extends ServerUnderTest {
    @Test
    default void theObserverSeesEachConnectionOnceOnTheThreadThatServesIt() throws Exception {
        Sightings sightings = new Sightings();
        try (EchoServer server = start(sightings);
                Crowd crowd = Crowd.connect(server.address(), 10)) {
            crowd.ping();
            crowd.ping();
            assertThat(sightings.accepting).hasSize(10);
            assertThat(sightings.serving).hasSize(10);
            assertThat(sightings.servingByClient)
                    .containsOnlyKeys(
                            crowd.clients().stream().map(Client::address).toList());
            if (provider().features().contains(Feature.LOOPS)) {
                assertThat(sightings.serving).isSubsetOf(loopThreads(server));
            } else {
                assertThat(server.loops()).isEmpty();
                assertThat(sightings.serving).doesNotHaveDuplicates();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        // bosses, reuse port, listening sockets and accepting threads
        "1, false, 1",
        "3, false, 1",
        "3, true,  3",
        "0, false, 1",
        "0, true,  2",
    })
    default void eachListeningSocketHasOneAcceptingThread(int bosses, boolean reusePort, int sockets) throws Exception {
        Sightings sightings = new Sightings();
        try (EchoServer server = start(sightings, "--workers=2", "--bosses=" + bosses, "--reuse-port=" + reusePort);
                Crowd crowd = Crowd.connect(server.address(), 64)) {
            crowd.ping();
            Set<Thread> workers = loopThreads(server);
            assertThat(ServerSocketFacts.listeners(server)).hasSize(sockets);
            assertThat(Set.copyOf(sightings.serving)).hasSize(2).isEqualTo(workers);
            assertThat(Set.copyOf(sightings.accepting))
                    .hasSize(sockets)
                    .allMatch(thread -> workers.contains(thread) == (bosses == 0));
        }
    }

    @Test
    default void aTaskThatRacesTheLoopsSleepStillWakesIt() throws Exception {
        assumeFeature(Feature.LOOPS);
        try (EchoServer server = start()) {
            Loop loop = server.loops().getFirst();
            Thread thread = threadOf(loop);
            for (int i = 0; i < 1_000; i++) {
                // Submitting at varied moments after the last task hits each step of going to sleep.
                Spinner.burn(i % 50 * 200L);
                assertThat(threadOf(loop)).isSameAs(thread);
            }
        }
    }

    @Test
    default void aTimerRunsOnItsLoopAndNeverEarly() throws Exception {
        assumeFeature(Feature.LOOPS);
        try (EchoServer server = start()) {
            Loop loop = server.loops().getLast();
            loop.after(Duration.ofHours(1), () -> {});
            for (int micros : new int[] {0, 300, 1_700, 20_000}) {
                Duration delay = Duration.ofNanos(micros * 1_000L);
                CompletableFuture<Thread> ran = new CompletableFuture<>();
                long start = System.nanoTime();
                loop.after(delay, () -> ran.complete(Thread.currentThread()));
                Thread thread = ran.get(PATIENCE.toSeconds(), SECONDS);
                assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(delay);
                assertThat(thread).isSameAs(threadOf(loop));
            }
        }
    }

    private static Set<Thread> loopThreads(EchoServer server) throws Exception {
        Set<Thread> threads = new HashSet<>();
        for (Loop loop : server.loops()) {
            threads.add(threadOf(loop));
        }
        return threads;
    }

    private static Thread threadOf(Loop loop) throws Exception {
        return CompletableFuture.supplyAsync(Thread::currentThread, loop).get(PATIENCE.toSeconds(), SECONDS);
    }
}
