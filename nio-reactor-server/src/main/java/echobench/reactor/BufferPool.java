package echobench.reactor;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lends buffers for the bytes that must outlive a read: part of a frame, work in a queue, an unsent reply. They are on
 * the heap, so one that is never given back is only garbage. One thread owns it.
 */
public final class BufferPool {
    private static final int SMALLEST_BYTES = 256;
    private static final int LARGEST_BYTES = 4 << 20;
    private static final int MOST_SPARE_BYTES = 32 << 20;

    /** Element n holds buffers of 2^n bytes. */
    private final List<Deque<ByteBuffer>> spares = Stream.<Deque<ByteBuffer>>generate(() -> new ArrayDeque<>(0))
            .limit(sizeClass(LARGEST_BYTES) + 1)
            .toList();

    private int spareBytes;

    public BufferPool() {}

    /** Moves bytes to the end of a buffer, and returns it or the larger one that has taken its place. */
    ByteBuffer append(@Nullable ByteBuffer buffer, ByteBuffer bytes, int count) {
        ByteBuffer roomy = withRoom(buffer, count);
        move(bytes, roomy, count);
        return roomy;
    }

    /** Grows by a factor, so that filling a buffer costs linear time and it stays within twice its contents. */
    ByteBuffer withRoom(@Nullable ByteBuffer buffer, int count) {
        if (buffer == null) {
            return take(count);
        }
        if (buffer.remaining() >= count) {
            return buffer;
        }
        int needed = buffer.position() + count;
        ByteBuffer larger = take(needed > LARGEST_BYTES ? needed + needed / 2 : needed);
        larger.put(buffer.flip());
        release(buffer);
        return larger;
    }

    void release(ByteBuffer buffer) {
        if (buffer.capacity() <= LARGEST_BYTES && spareBytes + buffer.capacity() <= MOST_SPARE_BYTES) {
            spareBytes += buffer.capacity();
            spares.get(sizeClass(buffer.capacity())).push(buffer.clear());
        }
    }

    static void move(ByteBuffer from, ByteBuffer to, int count) {
        to.put(to.position(), from, from.position(), count).position(to.position() + count);
        from.position(from.position() + count);
    }

    private ByteBuffer take(int bytes) {
        if (bytes > LARGEST_BYTES) {
            return ByteBuffer.allocate(bytes);
        }
        int sizeClass = sizeClass(bytes);
        ByteBuffer spare = spares.get(sizeClass).poll();
        if (spare == null) {
            return ByteBuffer.allocate(1 << sizeClass);
        }
        spareBytes -= spare.capacity();
        return spare;
    }

    private static int sizeClass(int bytes) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(bytes, SMALLEST_BYTES) - 1);
    }
}
