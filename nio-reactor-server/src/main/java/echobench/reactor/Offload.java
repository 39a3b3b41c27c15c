package echobench.reactor;

import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Takes one connection's work off the loop. Requests cross to the pool and back in batches, and only one batch is away
 * at a time: that alone keeps the work serial and the replies in order, whichever threads do it.
 *
 * <p>The loop's thread owns this handler. A batch belongs to whichever thread it was last handed to.
 */
public final class Offload implements Handler {
    /** With more than this waiting, reads pause. Nothing is dropped, and the loop never does the work itself. */
    private static final int MOST_WAITING_BYTES = 64 << 10;

    private final Business business;
    private final Executor pool;
    private final BufferPool buffers;
    private @Nullable Batch waiting;
    private boolean batchAway;
    private boolean paused;
    private boolean inputEnded;

    public Offload(Business business, Executor pool, BufferPool buffers) {
        this.business = business;
        this.pool = pool;
        this.buffers = buffers;
    }

    @Override
    public void read(ByteBuffer request, Pipeline rest) {
        if (waiting == null) {
            waiting = new Batch(buffers);
        }
        waiting.add(request);
    }

    @Override
    public void readComplete(Pipeline rest) {
        advance(rest);
    }

    @Override
    public void endOfInput(Pipeline rest) {
        inputEnded = true;
        advance(rest);
    }

    @Override
    public boolean isBusy() {
        return batchAway || waiting != null;
    }

    private void advance(Pipeline rest) {
        if (!batchAway && waiting != null) {
            Batch batch = waiting;
            waiting = null;
            handOver(batch, rest);
        }
        boolean full = waiting != null && waiting.bytes() > MOST_WAITING_BYTES;
        if (full && !paused) {
            rest.channel().pauseReads();
        } else if (!full && paused) {
            rest.channel().resumeReads();
        }
        paused = full;
        if (inputEnded && !isBusy()) {
            inputEnded = false;
            rest.endOfInput();
        }
    }

    private void handOver(Batch batch, Pipeline rest) {
        batchAway = true;
        pool.execute(() -> {
            try {
                batch.workOneTurn(business);
                rest.channel().runInLoop(() -> takeBack(batch, rest));
            } catch (RuntimeException bug) {
                rest.channel().runInLoop(() -> {
                    batch.passFinished(rest);
                    throw bug;
                });
            }
        });
    }

    /** An unfinished batch goes to the back of the pool's queue, so a pipelining client cannot keep a thread. */
    private void takeBack(Batch batch, Pipeline rest) {
        batch.passFinished(rest);
        rest.readComplete();
        rest.channel().flush();
        if (batch.hasWork()) {
            handOver(batch, rest);
        } else {
            batch.release();
            batchAway = false;
            advance(rest);
        }
    }
}
