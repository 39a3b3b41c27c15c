package echobench.reactor;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FrameDecoderTest {
    private static final int MAX_PAYLOAD = 600;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final List<ByteBuffer> decoded = new ArrayList<>();
    private int ends;

    @Property(seed = "1", tries = 300)
    void anySplitGivesTheSameFrames(@ForAll("frames") List<byte[]> frames, @ForAll("cuts") List<Integer> cuts) {
        feed(recording(), join(frames), cuts);

        assertThat(decoded).isEqualTo(frames.stream().map(ByteBuffer::wrap).toList());
        assertThat(ends).isZero();
    }

    @Property(seed = "2", tries = 300)
    void aBadHeaderEndsTheInputAfterTheFramesBeforeIt(
            @ForAll("frames") List<byte[]> frames, @ForAll("badLengths") int bad, @ForAll("cuts") List<Integer> cuts) {
        Pipeline pipeline = recording();
        feed(pipeline, join(List.of(join(frames), header(bad), new byte[2 * MAX_PAYLOAD])), cuts);

        assertThat(decoded).isEqualTo(frames.stream().map(ByteBuffer::wrap).toList());
        assertThat(ends).isOne();
        pipeline.endOfInput();
        assertThat(ends).isOne();
    }

    @Property(seed = "3", tries = 200)
    void aFrameCutOffByTheEndOfInputIsDropped(
            @ForAll("frames") List<byte[]> frames, @ForAll("cuts") List<Integer> cuts) {
        byte[] stream = join(frames);
        Pipeline pipeline = recording();
        feed(pipeline, Arrays.copyOf(stream, stream.length - 1), cuts);
        pipeline.endOfInput();

        assertThat(decoded).hasSize(frames.size() - 1);
        assertThat(ends).isOne();
    }

    @Example
    void memoryFollowsTheBytesReceivedNotTheLengthAnnounced() {
        assertThat(allocatedToDecode(1 << 30, 1_000)).isLessThan(1 << 20);
    }

    @Example
    void aLargeFrameIsCopiedABoundedNumberOfTimes() {
        int payload = 16 << 20;
        assertThat(allocatedToDecode(payload, payload)).isBetween((long) payload, 5L * payload);
    }

    @Provide
    Arbitrary<List<byte[]>> frames() {
        return Arbitraries.oneOf(
                        Arbitraries.integers().between(0, 8),
                        Arbitraries.integers().between(0, MAX_PAYLOAD))
                .flatMap(size -> Arbitraries.bytes().array(byte[].class).ofSize(size))
                .map(payload -> join(List.of(header(payload.length), payload)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Provide
    Arbitrary<List<Integer>> cuts() {
        return Arbitraries.oneOf(
                        Arbitraries.integers().between(1, 6),
                        Arbitraries.integers().between(1, 2_000))
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<Integer> badLengths() {
        return Arbitraries.oneOf(
                Arbitraries.integers().lessOrEqual(-1), Arbitraries.integers().greaterOrEqual(MAX_PAYLOAD + 1));
    }

    private static long allocatedToDecode(int announced, int received) {
        Pipeline pipeline = Pipeline.detached(_ -> {}, List.of(new FrameDecoder(announced, new BufferPool())));
        byte[] stream = join(List.of(header(announced), new byte[received]));
        long before = THREADS.getCurrentThreadAllocatedBytes();
        feed(pipeline, stream, List.of(1_000));
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    private Pipeline recording() {
        decoded.clear();
        ends = 0;
        Handler recorder = new Handler() {
            @Override
            public void read(ByteBuffer frame, Pipeline rest) {
                decoded.add(ByteBuffer.allocate(frame.remaining()).put(frame).flip());
            }

            @Override
            public void endOfInput(Pipeline rest) {
                ends++;
            }
        };
        return Pipeline.detached(_ -> {}, List.of(new FrameDecoder(MAX_PAYLOAD, new BufferPool()), recorder));
    }

    /** Every read overwrites the same buffer, as on a loop. */
    private static void feed(Pipeline pipeline, byte[] stream, List<Integer> cuts) {
        ByteBuffer scratch = ByteBuffer.allocate(2_000);
        for (int at = 0, reads = 0; at < stream.length; reads++) {
            int count = Math.min(cuts.get(reads % cuts.size()), stream.length - at);
            pipeline.read(scratch.clear().put(stream, at, count).flip());
            at += count;
        }
    }

    private static byte[] header(int payloadBytes) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(payloadBytes).array();
    }

    private static byte[] join(List<byte[]> parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        parts.forEach(all::writeBytes);
        return all.toByteArray();
    }
}
