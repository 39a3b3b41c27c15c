package echobench.micro;

import echobench.reactor.Handler;
import echobench.reactor.Pipeline;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Expect nanoseconds a handler and no allocation. The handlers are of one class, which is the JIT's best case. */
@Question(id = "pipeline", text = "What does each handler in a pipeline add to a message?")
public class PipelineTraversal extends InProcessBenchmark {
    private final ByteBuffer message = ByteBuffer.allocateDirect(64);

    @Benchmark
    @Baseline
    public void noPipeline(Blackhole sink) {
        sink.consume(message);
    }

    @Benchmark
    public void reactor(Handlers handlers) {
        handlers.reactor.read(message);
    }

    @Benchmark
    public void netty(Handlers handlers) {
        handlers.netty.fireChannelRead(message);
    }

    /** Each handler shows the message to the black hole, so that none can be compiled away. */
    @State(Scope.Thread)
    public static class Handlers {
        @Param({"1", "4", "16"})
        public int depth;

        Pipeline reactor;
        ChannelPipeline netty;

        @Setup
        public void build(Blackhole sink) {
            List<Handler> handlers = new ArrayList<>();
            netty = new EmbeddedChannel().pipeline();
            for (int i = 0; i < depth; i++) {
                handlers.add((message, rest) -> {
                    sink.consume(message);
                    rest.read(message);
                });
                netty.addLast(new ChannelInboundHandlerAdapter() {
                    @Override
                    public void channelRead(ChannelHandlerContext context, Object message) {
                        sink.consume(message);
                        context.fireChannelRead(message);
                    }
                });
            }
            reactor = Pipeline.detached(sink::consume, handlers);
            netty.addLast(new ChannelInboundHandlerAdapter() {
                @Override
                public void channelRead(ChannelHandlerContext context, Object message) {
                    sink.consume(message);
                }
            });
        }
    }
}
