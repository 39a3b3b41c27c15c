package echobench.api;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * However TCP cuts the stream, and however uneven the work, the same bytes come back in the same order. Shrinking is off
 * because each failing try waits out the client's patience.
 */
interface SplittingContract extends ServerUnderTest {
    @Property(tries = 15, seed = "862", shrinking = ShrinkingMode.OFF)
    @AddLifecycleHook(SkipWhereItCannotRun.class)
    default void rawEchoesAnyBytesInAnySplit(@ForAll long seed, @ForAll("pieces") List<Integer> pieces)
            throws IOException {
        echoInPieces(Wire.noise(pieces.stream().mapToInt(size -> size).sum(), seed), pieces, Mode.RAW.with());
    }

    @Property(tries = 30, seed = "863", shrinking = ShrinkingMode.OFF)
    @AddLifecycleHook(SkipWhereItCannotRun.class)
    default void framesKeepTheirOrderInAnySplit(
            @ForAll("frames") List<byte[]> frames, @ForAll("pieces") List<Integer> pieces) throws IOException {
        echoInPieces(Wire.join(frames.toArray(byte[][]::new)), pieces, Mode.FRAMED.with("--slow-work=sleep:1ms"));
    }

    @Property(tries = 30, seed = "864", shrinking = ShrinkingMode.OFF)
    @AddLifecycleHook(SkipWhereItCannotRun.class)
    @SkipWhereItCannotRun.Needs(Feature.LOOPS)
    default void offloadedFramesKeepTheirOrderInAnySplit(
            @ForAll("frames") List<byte[]> frames, @ForAll("pieces") List<Integer> pieces) throws IOException {
        echoInPieces(Wire.join(frames.toArray(byte[][]::new)), pieces, Mode.OFFLOADED.with("--slow-work=sleep:1ms"));
    }

    @Provide
    default Arbitrary<List<byte[]>> frames() {
        Arbitrary<Integer> sizes = Arbitraries.oneOf(
                Arbitraries.integers().between(0, 5), Arbitraries.integers().between(0, 3_000));
        Arbitrary<Byte> costs = Arbitraries.of(Frames.ORDINARY, Frames.SLOW, (byte) 2, (byte) -1);
        return Combinators.combine(sizes, Arbitraries.longs(), costs)
                .as(Wire::frame)
                .list()
                .ofMinSize(1)
                .ofMaxSize(30);
    }

    @Provide
    default Arbitrary<List<Integer>> pieces() {
        return Arbitraries.oneOf(
                        Arbitraries.integers().between(1, 5),
                        Arbitraries.integers().between(1, 2_500))
                .list()
                .ofMinSize(1)
                .ofMaxSize(30);
    }

    private void echoInPieces(byte[] bytes, List<Integer> pieces, String[] arguments) throws IOException {
        try (EchoServer server = start(arguments);
                Client client = new Client(server)) {
            // Once the server is known to be reading, a short pause makes each piece a read of its own.
            client.ping();
            int from = 0;
            for (int piece : pieces) {
                int to = Math.min(bytes.length, from + piece);
                client.send(Arrays.copyOfRange(bytes, from, to));
                from = to;
                LockSupport.parkNanos(100_000);
            }
            client.send(Arrays.copyOfRange(bytes, from, bytes.length));
            client.halfClose();
            client.expect(bytes);
            client.expectEnd();
        }
    }
}
