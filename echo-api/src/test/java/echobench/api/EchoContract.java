package echobench.api;

import static echobench.api.ServerUnderTest.await;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every byte comes back to its sender, however the connection ends. */
interface EchoContract extends ServerUnderTest {
    @Test
    default void rawEchoesASingleByteWithoutWaitingForMore() throws Exception {
        try (EchoServer server = start();
                Client client = new Client(server)) {
            client.send(new byte[] {-1});
            client.expect(new byte[] {-1});
        }
    }

    @ParameterizedTest
    @EnumSource
    default void aStreamOf32MiBThenAHalfCloseComesBackWhole(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with());
                Client client = new Client(server)) {
            client.stream(Wire.frames(560, 60_000));
        }
    }

    @ParameterizedTest
    @EnumSource
    default void connectionsThatAreBusyAtOnceEachGetTheirOwnBytes(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with());
                Crowd crowd = Crowd.connect(server.address(), 200)) {
            for (int size : new int[] {60, 9_000, 1}) {
                for (Client client : crowd.clients()) {
                    client.send(Wire.frame(size, client.address().getPort()));
                }
                for (Client client : crowd.clients()) {
                    client.expect(Wire.frame(size, client.address().getPort()));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    default void aHalfCloseWithNothingSentIsAnsweredByAClose(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with());
                Client client = new Client(server)) {
            client.halfClose();
            client.expectEnd();
        }
    }

    @ParameterizedTest
    @EnumSource
    default void aResetFreesItsSocketAndHarmsNoOther(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with());
                Client bystander = new Client(server)) {
            for (int i = 0; i < 30; i++) {
                try (Client rude = new Client(server)) {
                    rude.send(Wire.frames(i % 3 * 8, 1_000));
                    if (i % 2 == 0) {
                        rude.send(Wire.header(100));
                    }
                    rude.reset();
                }
            }
            bystander.ping();
            Client.ping(server);
            await().untilAsserted(() ->
                    assertThat(ServerSocketFacts.connections(server)).hasSize(1));
        }
    }
}
