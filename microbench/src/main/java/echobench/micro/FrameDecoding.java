package echobench.micro;

import echobench.api.Frames;
import echobench.api.ServerOptions;
import echobench.reactor.BufferPool;
import echobench.reactor.FrameDecoder;
import echobench.reactor.Pipeline;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.util.ResourceLeakDetector;
import java.nio.ByteBuffer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Expect the Reactor, which narrows one buffer, to stay near the baseline. Netty makes a counted slice a frame. */
@Question(id = "frame-decoding", text = "What does it cost to cut one frame out of a read that holds 16?")
@OperationsPerInvocation(FrameDecoding.FRAMES)
public class FrameDecoding extends InProcessBenchmark {
    static final int FRAMES = 16;

    private static final int FRAME_BYTES = 64;

    private final ByteBuffer read = ByteBuffer.allocateDirect(FRAMES * FRAME_BYTES);
    private ByteBuf nettyRead;
    private Pipeline reactor;
    private ChannelPipeline netty;

    @Setup
    public void build(Blackhole sink) {
        // As in the Netty servers.
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        for (int i = 0; i < FRAMES; i++) {
            read.putInt(i * FRAME_BYTES, FRAME_BYTES - Frames.HEADER_BYTES);
        }
        nettyRead = ByteBufAllocator.DEFAULT.directBuffer(read.capacity()).writeBytes(read);
        int maxPayload = ServerOptions.parse().maxFrame();
        reactor = Pipeline.detached(
                frame -> sink.consume(frame.remaining()), List.of(new FrameDecoder(maxPayload, new BufferPool())));
        netty = new EmbeddedChannel(
                        new LengthFieldBasedFrameDecoder(Frames.HEADER_BYTES + maxPayload, 0, Frames.HEADER_BYTES),
                        new ChannelInboundHandlerAdapter() {
                            @Override
                            public void channelRead(ChannelHandlerContext context, Object message) {
                                ByteBuf frame = (ByteBuf) message;
                                sink.consume(frame.readableBytes());
                                frame.release();
                            }
                        })
                .pipeline();
    }

    @Benchmark
    @Baseline
    public void walkHeaders(Blackhole sink) {
        for (int at = 0; at < read.capacity(); ) {
            int frameBytes = Frames.HEADER_BYTES + read.getInt(at);
            sink.consume(frameBytes);
            at += frameBytes;
        }
    }

    @Benchmark
    public void reactor() {
        reactor.read(read.clear());
    }

    @Benchmark
    public void netty() {
        netty.fireChannelRead(nettyRead.readerIndex(0).retain());
    }
}
