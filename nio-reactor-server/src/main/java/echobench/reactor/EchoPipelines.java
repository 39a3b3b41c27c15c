package echobench.reactor;

import echobench.api.Frames;
import echobench.api.ServerOptions;
import echobench.api.Work;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The echo service: the only class that knows what the server is for. */
final class EchoPipelines implements Pipelines, Business {
    private final ServerOptions options;
    private final @Nullable BusinessPool pool;

    EchoPipelines(ServerOptions options) {
        this.options = options;
        this.pool = options.offload() > 0 ? BusinessPool.start(options.offload()) : null;
    }

    @Override
    public List<Handler> handlersFor(EventLoop loop) {
        return switch (options.protocol()) {
            case RAW -> List.of();
            case FRAMED ->
                List.of(
                        new FrameDecoder(options.maxFrame(), loop.buffers()),
                        pool == null ? new InlineWork(this, loop) : new Offload(this, pool.from(loop), loop.buffers()));
        };
    }

    @Override
    public void perform(ByteBuffer frame) {
        workFor(frame).perform();
    }

    @Override
    public long expectedNanos(ByteBuffer frame) {
        return workFor(frame).nanos();
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.close();
        }
    }

    private Work workFor(ByteBuffer frame) {
        int payload = frame.position() + Frames.HEADER_BYTES;
        return options.workFor(payload < frame.limit() ? frame.get(payload) : Frames.ORDINARY);
    }
}
