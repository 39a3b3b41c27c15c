package echobench.api;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** What each part of the contract needs: a way to start the server. */
interface ServerUnderTest {
    /** How long to wait for something that should take milliseconds. Only a failing test waits this long. */
    Duration PATIENCE = Duration.ofSeconds(20);

    /** The three paths that bytes can take through a server. */
    enum Mode {
        RAW("--protocol=raw"),
        FRAMED("--protocol=framed"),
        OFFLOADED("--protocol=framed --offload=4");

        private final String arguments;

        Mode(String arguments) {
            this.arguments = arguments;
        }

        String[] with(String... more) {
            return Stream.concat(Stream.of(arguments.split(" ")), Stream.of(more))
                    .toArray(String[]::new);
        }
    }

    EchoServerProvider provider();

    default EchoServer start(String... arguments) throws IOException {
        return start(ConnectionObserver.NONE, arguments);
    }

    default EchoServer start(ConnectionObserver observer, String... arguments) throws IOException {
        assumeAvailable();
        for (Feature feature : Feature.values()) {
            if (Stream.of(arguments).anyMatch(word -> feature.options().stream().anyMatch(word::startsWith))) {
                assumeFeature(feature);
            }
        }
        return provider().start(ServerOptions.parse(arguments), observer);
    }

    default void assumeAvailable() {
        provider().whyUnavailable().ifPresent(reason -> abort(provider().name() + ": " + reason));
    }

    default void assumeFeature(Feature feature) {
        if (!provider().features().contains(feature)) {
            abort(provider().name() + ": " + feature.absence());
        }
    }

    /** Polls on the test's own thread, so that waiting adds no thread to those that a test counts. */
    static ConditionFactory await() {
        return Awaitility.await()
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(PATIENCE);
    }
}
