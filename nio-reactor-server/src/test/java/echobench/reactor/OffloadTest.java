package echobench.reactor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

/** The test plays both the loop and the pool, so it chooses every interleaving. */
class OffloadTest implements Channel, Business {
    private static final int SLOW = 100;

    private final Queue<Runnable> pool = new ArrayDeque<>();
    private final List<String> events = new ArrayList<>();
    private final Pipeline pipeline = Pipeline.of(this, List.of(new Offload(this, pool::add, new BufferPool())));

    @Test
    void onlyOneBatchIsAwayAtATime() {
        receive(1, 2, 3);
        receive(4);
        assertThat(pool).hasSize(1);

        drainPool();
        assertThat(events)
                .filteredOn(event -> event.startsWith("reply"))
                .containsExactly("reply 1", "reply 2", "reply 3", "reply 4");
    }

    @Test
    void aFinishedReplyIsSentAndTheThreadGivenUpBeforeLongWork() {
        receive(1, SLOW);
        pool.remove().run();

        assertThat(events).containsExactly("work 1", "reply 1", "flush");
        assertThat(pool).hasSize(1);
    }

    @Test
    void aFullQueuePausesReadsUntilItIsTaken() {
        receive(1);
        receive(new int[20_000]);
        assertThat(events).containsExactly("pause");

        pool.remove().run();
        assertThat(events).endsWith("resume");
    }

    @Test
    void theEndOfInputWaitsForTheLastReply() {
        receive(1);
        receive(2);
        pipeline.endOfInput();
        drainPool();

        assertThat(events).endsWith("reply 2", "flush", "close").containsOnlyOnce("close");
    }

    private void receive(int... requests) {
        for (int request : requests) {
            pipeline.read(ByteBuffer.wrap(new byte[] {(byte) request}));
        }
        pipeline.readComplete();
    }

    private void drainPool() {
        while (!pool.isEmpty()) {
            pool.remove().run();
        }
    }

    @Override
    public void perform(ByteBuffer request) {
        events.add("work " + request.get(request.position()));
    }

    @Override
    public long expectedNanos(ByteBuffer request) {
        return request.get(request.position()) == SLOW ? 3_000_000_000L : 0;
    }

    @Override
    public void write(ByteBuffer bytes) {
        events.add("reply " + bytes.get());
    }

    @Override
    public void flush() {
        events.add("flush");
    }

    @Override
    public void pauseReads() {
        events.add("pause");
    }

    @Override
    public void resumeReads() {
        events.add("resume");
    }

    @Override
    public void closeWhenSent() {
        events.add("close");
    }

    @Override
    public void runInLoop(Runnable task) {
        task.run();
    }
}
