package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of {@link Frames}, on the loop and through the business pool. */
interface FramingContract extends ServerUnderTest {
    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void anEmptyPayloadIsAnOrdinaryFrame(Mode mode) throws Exception {
        // The header after the empty frame starts with the byte that would mark a payload as slow.
        byte[] next = Wire.header(Frames.SLOW << 24);
        try (EchoServer server = start(mode.with("--slow-work=sleep:1m"));
                Client client = new Client(server)) {
            client.send(Wire.join(Wire.header(0), Wire.header(0), next));
            client.expect(Wire.join(Wire.header(0), Wire.header(0)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void aFrameIsAnsweredOnlyWhenItIsWhole(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with());
                Client client = new Client(server)) {
            client.send(Wire.join(Wire.header(2), new byte[] {0}));
            assertThat(client.isSilentFor(50)).isTrue();
            client.send(new byte[] {7});
            client.expect(Wire.join(Wire.header(2), new byte[] {0, 7}));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void theLargestDefaultFrameComesBack(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with());
                Client client = new Client(server)) {
            client.stream(Wire.join(Wire.frame(5, 1), Wire.frame(16 << 20, 2), Wire.frame(5, 3)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void aBadLengthClosesItsConnectionAfterTheFramesBeforeItAreAnswered(Mode mode) throws Exception {
        byte[] valid = Wire.frames(3, 100);
        try (EchoServer server = start(mode.with("--max-frame=100", "--work=sleep:1ms"));
                Client bystander = new Client(server)) {
            for (int length : new int[] {101, -1, -4, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
                try (Client alone = new Client(server);
                        Client amongValid = new Client(server)) {
                    alone.send(Wire.header(length));
                    alone.expectClosed();
                    amongValid.send(Wire.join(valid, Wire.header(length), valid));
                    amongValid.expect(valid);
                    amongValid.expectClosed();
                }
            }
            bystander.ping();
        }
    }

    @Test
    default void bytesAfterABadLengthDoNotCostTheReplyBeforeIt() throws Exception {
        // More than the client's socket takes unread, and less than both ends' buffers together.
        byte[] valid = Wire.frame(300 << 10, 1);
        try (EchoServer server = start("--protocol=framed");
                Client client = new Client(server)) {
            client.send(Wire.join(valid, Wire.header(-1)));
            for (int i = 0; i < 5; i++) {
                Thread.sleep(20);
                client.send(Wire.noise(100, i));
            }
            client.expect(valid);
            client.expectClosed();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void aHalfCloseGetsEveryWholeFrameAnsweredAndDropsTheRest(Mode mode) throws Exception {
        byte[] whole = Wire.frames(10, 60);
        try (EchoServer server = start(mode.with("--work=sleep:3ms"));
                Client client = new Client(server)) {
            client.send(Wire.join(whole, Wire.header(60), new byte[10]));
            client.halfClose();
            client.expect(whole);
            client.expectEnd();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void aLargeReplyThatStartsAfterTheHalfCloseIsSentWhole(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with("--work=sleep:50ms"));
                Client client = new Client(server)) {
            client.stream(Wire.frame(12 << 20, 1));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FRAMED", "OFFLOADED"})
    default void memoryFollowsTheBytesReceivedNotTheLengthAnnounced(Mode mode) throws Exception {
        try (EchoServer server = start(mode.with("--max-frame=64MiB"));
                Crowd crowd = Crowd.connect(server.address(), 32)) {
            long before = ThisProcess.residentBytes();
            byte[] first = Wire.frame(8, 1);
            crowd.send(Wire.join(first, Wire.header(64 << 20), new byte[10_000]));
            crowd.expect(first);
            for (Client client : crowd.clients()) {
                assertThat(client.isSilentFor(2)).as("still open").isTrue();
            }
            assertThat(ThisProcess.residentBytes() - before)
                    .as("growth with 2 GiB announced")
                    .isLessThan(256L << 20);
        }
    }
}
