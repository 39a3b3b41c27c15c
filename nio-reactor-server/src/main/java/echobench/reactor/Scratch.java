package echobench.reactor;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A loop's scratch space: one half to read into, one to gather replies in. The loop serves one connection at a time, so
 * all of them can share it. Its loop's thread owns it.
 */
final class Scratch {
    static final int HALF_BYTES = 64 << 10;

    private final ByteBuffer requests;
    private final ByteBuffer replies;
    private @Nullable Connection recipient;

    Scratch() {
        ByteBuffer whole = ByteBuffer.allocateDirect(2 * HALF_BYTES);
        requests = whole.slice(0, HALF_BYTES);
        replies = whole.slice(HALF_BYTES, HALF_BYTES);
    }

    ByteBuffer forReading() {
        return requests.clear();
    }

    /** Adds to the replies for a connection, so that many of them cost one system call. */
    @SuppressWarnings("ReferenceEquality") // A connection has no other identity.
    void gather(Connection connection, ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
            if (recipient != connection || !replies.hasRemaining()) {
                flush();
                recipient = connection;
            }
            BufferPool.move(bytes, replies, Math.min(bytes.remaining(), replies.remaining()));
        }
    }

    void flush() {
        if (recipient != null) {
            recipient.send(replies.flip());
            recipient = null;
            replies.clear();
        }
    }
}
