package echobench.api;

import static echobench.api.ServerUnderTest.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.BindException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import org.junit.jupiter.api.Test;

/** Sockets are set up alike in every server, so that no result comes from an option. */
interface ListeningContract extends ServerUnderTest {
    /** False for a library that can only open dual-stack sockets, and so binds an IPv4-mapped address. */
    default boolean choosesItsSocketFamily() {
        return true;
    }

    @Test
    default void itIsFoundByItsName() {
        assertThat(EchoServers.named(provider().name())).hasSameClassAs(provider());
        assertThat(provider().description()).isNotBlank().hasLineCount(1);
    }

    @Test
    default void itListensOnLoopbackWithTheCommonSocketOptions() throws Exception {
        try (EchoServer server = start("--backlog=77");
                Client client = new Client(server)) {
            client.ping();
            assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
            assertThat(ServerSocketFacts.listeners(server)).singleElement().satisfies(listener -> {
                assertThat(listener.backlog()).isEqualTo(77);
                assertThat(listener.reuseAddress()).as("SO_REUSEADDR").isTrue();
            });
            assertThat(ServerSocketFacts.connections(server)).singleElement().satisfies(connection -> {
                assertThat(connection.noDelay()).as("TCP_NODELAY").isTrue();
                assertThat(connection.buffersSized())
                        .as("SO_SNDBUF or SO_RCVBUF")
                        .isFalse();
            });
        }
    }

    @Test
    default void anIpv4AddressGetsAnIpv4Socket() throws Exception {
        try (EchoServer server = start("--bind=127.0.0.2")) {
            assertThat(server.address().getAddress()).isEqualTo(InetAddress.ofLiteral("127.0.0.2"));
            Client.ping(server);
            assumeTrue(choosesItsSocketFamily(), "its library opens only dual-stack sockets");
            assertThat(ServerSocketFacts.listeners(server)).singleElement().matches(ServerSocketFacts::ipv4);
        }
    }

    @Test
    default void itListensOnIpv6() throws Exception {
        InetAddress loopback = InetAddress.ofLiteral("::1");
        assumeTrue(NetworkInterface.getByInetAddress(loopback) != null, "this host has no IPv6 loopback");
        try (EchoServer server = start("--bind=::1")) {
            assertThat(server.address().getAddress()).isEqualTo(loopback);
            Client.ping(server);
        }
    }

    @Test
    default void itRestartsOnThePortThatItJustLeft() throws Exception {
        EchoServer first = start();
        int port = first.address().getPort();
        try (Client client = new Client(first)) {
            client.ping();
            // The side that closes first keeps the port in TIME_WAIT.
            first.close();
            client.expectClosed();
        } finally {
            first.close();
        }
        // An io_uring lets go of its sockets a moment after it is closed.
        await().ignoreExceptionsInstanceOf(BindException.class).untilAsserted(() -> {
            try (EchoServer second = start("--port=" + port)) {
                assertThat(second.address().getPort()).isEqualTo(port);
                Client.ping(second);
            }
        });
    }
}
