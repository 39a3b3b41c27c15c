package echobench.structure;

import echobench.api.Frames;
import java.nio.ByteBuffer;

/** What the experiments send: a frame that says whose it is, and its place among that connection's requests. */
record Request(int connection, int sequence) {
    static final int PAYLOAD_BYTES = 2 * Integer.BYTES;
    static final int FRAME_BYTES = Frames.HEADER_BYTES + PAYLOAD_BYTES;

    static Request of(ByteBuffer frame) {
        int payload = frame.position() + Frames.HEADER_BYTES;
        return new Request(frame.getInt(payload), frame.getInt(payload + Integer.BYTES));
    }

    byte[] frame() {
        return ByteBuffer.allocate(FRAME_BYTES)
                .putInt(PAYLOAD_BYTES)
                .putInt(connection)
                .putInt(sequence)
                .array();
    }
}
