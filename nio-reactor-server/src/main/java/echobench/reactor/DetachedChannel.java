package echobench.reactor;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** A channel with no socket and no loop: what is written to it goes straight to the sink. */
record DetachedChannel(Consumer<ByteBuffer> sink) implements Channel {
    @Override
    public void write(ByteBuffer bytes) {
        sink.accept(bytes);
    }

    @Override
    public void flush() {}

    @Override
    public void pauseReads() {}

    @Override
    public void resumeReads() {}

    @Override
    public void closeWhenSent() {}

    @Override
    public void runInLoop(Runnable task) {
        task.run();
    }
}
