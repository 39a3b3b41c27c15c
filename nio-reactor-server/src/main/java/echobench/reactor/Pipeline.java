package echobench.reactor;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A handler followed by the rest of the pipeline; the last handler is always the {@link Writer}. Passing a message on
 * is a plain call, so it stays on the caller's thread.
 */
public final class Pipeline {
    private final Channel channel;
    private final Handler handler;
    private final Pipeline rest;

    private Pipeline(Channel channel, Handler handler, @Nullable Pipeline rest) {
        this.channel = channel;
        this.handler = handler;
        // The writer passes nothing on, and needs its `rest` only to reach the channel.
        this.rest = rest == null ? this : rest;
    }

    public static Pipeline of(Channel channel, List<Handler> handlers) {
        Pipeline pipeline = new Pipeline(channel, Writer.INSTANCE, null);
        for (Handler handler : handlers.reversed()) {
            pipeline = new Pipeline(channel, handler, pipeline);
        }
        return pipeline;
    }

    /** A pipeline with no socket, whose replies go to the sink. */
    public static Pipeline detached(Consumer<ByteBuffer> sink, List<Handler> handlers) {
        return of(new DetachedChannel(sink), handlers);
    }

    public void read(ByteBuffer message) {
        handler.read(message, rest);
    }

    public void readComplete() {
        handler.readComplete(rest);
    }

    public void endOfInput() {
        handler.endOfInput(rest);
    }

    public Channel channel() {
        return channel;
    }

    boolean isBusy() {
        return !(handler instanceof Writer) && (handler.isBusy() || rest.isBusy());
    }
}
