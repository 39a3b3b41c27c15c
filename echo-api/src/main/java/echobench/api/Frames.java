package echobench.api;

import java.time.Duration;

/**
 * The framed protocol: a 4-byte big-endian payload length, then the payload. The reply is the same frame. A frame whose
 * first payload byte is {@link #SLOW} costs the server's slow work; a client never chooses the duration.
 */
public final class Frames {
    public static final int HEADER_BYTES = Integer.BYTES;
    public static final byte ORDINARY = 0;
    public static final byte SLOW = 1;

    /** After a bad header, how long a server discards input so that its last replies can arrive before it closes. */
    public static final Duration LINGER = Duration.ofSeconds(1);

    private Frames() {}

    /** Whether a header is acceptable. If not, the server closes the connection before allocating anything for it. */
    public static boolean isValid(int payloadBytes, int maxPayloadBytes) {
        return payloadBytes >= 0 && payloadBytes <= maxPayloadBytes;
    }
}
