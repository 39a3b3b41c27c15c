package echobench.reactor;

import java.nio.ByteBuffer;

/** The work that a request asks for. Its methods leave the request's position and limit alone. */
public interface Business {
    /** Does the work, and may block. The request's bytes, as it leaves them, are the reply. */
    void perform(ByteBuffer request);

    /** Roughly how long the work will take. Replies that are ready are sent before long work starts. */
    default long expectedNanos(ByteBuffer request) {
        return 0;
    }
}
