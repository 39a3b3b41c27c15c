package echobench.bio;

import echobench.api.Frames;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;

/**
 * The bytes that a connection has read and not yet answered. It starts small, since every idle thread holds one, and
 * grows only when a read fills it, never on the word of a header. It is native memory, which the JDK would otherwise
 * copy through a hidden buffer per thread, and is freed at close without waiting for a collection. The connection's
 * thread owns it.
 */
@SuppressWarnings("MustBeClosedChecker") // Each arena is closed by the next resize, or by close().
final class ReadBuffer implements AutoCloseable {
    private static final int SMALLEST = 2 << 10;
    /** Larger reads save few calls and outgrow the CPU's cache. Only a frame that does not fit goes past this. */
    private static final int LARGEST_FOR_SPEED = 256 << 10;

    private Arena arena = Arena.ofConfined();
    private ByteBuffer bytes = arena.allocate(SMALLEST).asByteBuffer();

    /** The bytes from 0 to the position are unanswered, and there is room after them. */
    ByteBuffer bytes() {
        return bytes;
    }

    /** Drops the bytes that have been answered, and resizes for the next read. */
    void discard(int answered) {
        int received = bytes.position();
        int capacity = bytes.capacity();
        if (answered > 0) {
            bytes.flip().position(answered).compact();
        }
        if (received == capacity && capacity < LARGEST_FOR_SPEED) {
            resize(Math.min(4 * capacity, LARGEST_FOR_SPEED));
        } else if (!bytes.hasRemaining()) {
            // It is full of one unfinished frame, whose header has been checked.
            resize((int) Math.min(2L * capacity, Frames.HEADER_BYTES + bytes.getInt(0)));
        } else if (capacity > LARGEST_FOR_SPEED && answered == received && received < SMALLEST) {
            // The client has gone back to small frames.
            resize(SMALLEST);
        }
    }

    @Override
    public void close() {
        arena.close();
    }

    private void resize(int capacity) {
        Arena next = Arena.ofConfined();
        bytes = next.allocate(capacity).asByteBuffer().put(bytes.flip());
        arena.close();
        arena = next;
    }
}
