package echobench.api;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Random;

/** Bytes for tests to send. */
final class Wire {
    private Wire() {}

    static byte[] noise(int length, long seed) {
        byte[] bytes = new byte[length];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    static byte[] header(int payloadBytes) {
        return ByteBuffer.allocate(Frames.HEADER_BYTES).putInt(payloadBytes).array();
    }

    static byte[] frame(int payloadBytes, long seed) {
        return frame(payloadBytes, seed, Frames.ORDINARY);
    }

    static byte[] frame(int payloadBytes, long seed, byte firstByte) {
        byte[] payload = noise(payloadBytes, seed);
        if (payloadBytes > 0) {
            payload[0] = firstByte;
        }
        return join(header(payloadBytes), payload);
    }

    static byte[] slowFrame() {
        return frame(8, 0, Frames.SLOW);
    }

    /** Ordinary frames that all differ, so that a swap shows. */
    static byte[] frames(int count, int payloadBytes) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int i = 0; i < count; i++) {
            all.writeBytes(frame(payloadBytes, i));
        }
        return all.toByteArray();
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }
}
