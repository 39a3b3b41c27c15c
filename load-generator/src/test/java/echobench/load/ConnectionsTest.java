package echobench.load;

import static echobench.load.KnownServer.ECHO;
import static echobench.load.Loads.assertAllEchoed;
import static echobench.load.Loads.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** Opening, keeping, replacing and closing connections. */
class ConnectionsTest {
    @Test
    void connectionsAreKeptAddedAndClosedFromPhaseToPhase() throws IOException {
        try (KnownServer server = new KnownServer(ECHO);
                Generator generator = new Generator()) {
            assertAllEchoed(phase(generator, server, "-c 4 -d 100ms --pipeline 3"));
            assertAllEchoed(phase(generator, server, "-c 6 -d 100ms -R 500 --size 1000"));
            assertThat(server.accepted()).isEqualTo(6);
            assertAllEchoed(phase(generator, server, "-c 2 -d 100ms -R 500 --size 9"));
            await().until(() -> server.open() == 2);
            server.socket(0).close();
            await().until(() -> server.open() == 1);
            assertAllEchoed(phase(generator, server, "-c 2 -d 100ms -R 500"));
            assertThat(server.accepted()).isEqualTo(7);
        }
    }

    @Test
    void aConnectionLeftWithUnansweredMessagesIsReplaced() throws IOException {
        try (KnownServer server = KnownServer.delaying(900);
                Generator generator = new Generator()) {
            LoadResult first = phase(generator, server, "-c 3 --active 2 -d 100ms --timeout 500ms");
            assertThat(first.messages().unanswered()).isEqualTo(2);
            assertThat(first.verdict()).isEqualTo(Verdict.OVERLOADED);
            assertAllEchoed(phase(generator, server, "-c 3 -d 100ms"));
            assertThat(server.accepted()).isEqualTo(5);
        }
    }

    @Test
    void churnOpensAConnectionForEveryFewMessagesAndLeavesNoTimeWait() throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            LoadResult result = result(server, "-c 4 -R 400 -d 300ms --messages-per-connection 3");
            assertAllEchoed(result);
            assertThat(server.accepted()).isEqualTo(120 / 3);
            assertThat(result.firstEchoMicros().p50()).isPositive();
            assertThat(Files.readAllLines(Path.of("/proc/net/tcp")))
                    .noneMatch(socket -> socket.contains(":%04X 06 ".formatted(server.port())));
        }
    }

    @Test
    void aStormIsCountedApart() throws IOException {
        KnownServer.Session slowToStrangers = (socket, number) -> {
            Thread.sleep(number < 2 ? 0 : 500);
            ECHO.serve(socket, number);
        };
        try (KnownServer server = new KnownServer(slowToStrangers)) {
            LoadResult result = result(server, "-c 2 -t 2 -R 100 -d 300ms --warmup 100ms --storm 200");
            assertAllEchoed(result);
            assertThat(result.messages().scheduled()).isEqualTo(30);
            assertThat(result.latencyMicros().p50()).isLessThan(500_000);
            assertThat(result.storm().attempted()).isEqualTo(60);
            assertThat(result.storm().completed()).isEqualTo(60);
            assertThat(result.storm().firstEchoMicros().p50()).isGreaterThanOrEqualTo(500_000);
            assertThat(server.accepted()).isEqualTo(2 + 80);
        }
    }

    @Test
    void aStormThatIsNotServedStaysBounded() throws IOException {
        try (KnownServer server = new KnownServer((socket, number) -> {
            if (number == 0) {
                ECHO.serve(socket, number);
            }
        })) {
            LoadResult result = result(server, "-c 1 --active 0 -d 300ms --storm 10k --timeout 500ms");
            assertThat(result.storm().attempted()).isEqualTo(3_000);
            assertThat(result.storm().completed()).isZero();
            await().until(() -> server.accepted() == 1 + LoadOptions.MOST_STORM_CONNECTIONS);
        }
    }

    @Test
    void theConnectRateSpreadsTheRamp() throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            LoadResult result = result(server, "-c 11 -t 2 --connect-rate 20 -d 100ms");
            assertAllEchoed(result);
            assertThat(result.connectSeconds()).isGreaterThanOrEqualTo(0.5);
        }
    }

    @Test
    void eachAddressOfANameIsTried() throws IOException {
        InetAddress six = InetAddress.ofLiteral("::1");
        assumeThat(NetworkInterface.getByInetAddress(six))
                .as("IPv6 on loopback")
                .isNotNull();
        try (KnownServer server = new KnownServer(six, ECHO)) {
            KnownServer gone = new KnownServer(ECHO);
            InetSocketAddress nobody = gone.address();
            gone.close();
            Dialer listening =
                    Target.resolve("[::1]:" + server.port()).dialers().getFirst();
            Target both = new Target("both", List.of(Dialer.to(nobody), listening));
            assertAllEchoed(Loads.measure(both, "-c 3 -d 100ms", new Watcher() {}, new AtomicBoolean())
                    .result());
            assertThat(server.accepted()).isEqualTo(3);
        }
    }

    private static LoadResult phase(Generator generator, KnownServer server, String arguments) throws IOException {
        Target target = Target.resolve(server.target());
        return Loads.consistent(generator.run(target, Loads.options(arguments), new Watcher() {}, new AtomicBoolean()))
                .result();
    }
}
