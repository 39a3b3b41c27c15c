package echobench.load;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import echobench.api.Frames;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * Computes any stretch of a connection's stream, once to send it and again to verify its echo. Each message is a valid
 * frame whose other bytes depend on the connection's key, the message's number and their place in it. One thread owns
 * an instance.
 */
final class Payload {
    static final int CHUNK_BYTES = 128 << 10;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final ValueLayout.OfLong WORD = JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    /** Whole words are written, so a stretch may overhang by up to a word at each end. */
    final MemorySegment bytes = Arena.ofAuto().allocate(CHUNK_BYTES + 2L * Long.BYTES, 64);

    /** The finaliser of SplitMix64: a one-to-one scramble. */
    static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Fills {@link #bytes} with up to a chunk of the stream, and returns the offset at which it begins there. */
    int fill(Connection connection, long from, int length) {
        int size = connection.size;
        long message = from / size;
        int within = (int) (from - message * size);
        int skew = within % Long.BYTES;
        int end = skew + length;
        within -= skew;
        for (int at = 0; at < end; message++) {
            int part = Math.min(size - within, end - at);
            long hash = mix(connection.key + message * GOLDEN_RATIO);
            words(at, Math.ceilDiv(part, Long.BYTES), hash + within / Long.BYTES * GOLDEN_RATIO);
            if (within == 0) {
                long length32 = Integer.toUnsignedLong(Integer.reverseBytes(size - Frames.HEADER_BYTES));
                long kind = message == connection.slowMessage ? Frames.SLOW : Frames.ORDINARY;
                bytes.set(WORD, at, length32 | kind << 32 | hash >>> 40 << 40);
            }
            at += part;
            within = 0;
        }
        return skew;
    }

    private void words(long at, int count, long first) {
        MemorySegment into = bytes;
        long word = first;
        for (int i = 0; i < count; i++) {
            into.set(WORD, at + (long) i * Long.BYTES, word);
            word += GOLDEN_RATIO;
        }
    }
}
