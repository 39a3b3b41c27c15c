package echobench.reactor;

import java.nio.ByteBuffer;

/** The work that a request asks for. Its methods leave the request's position and limit alone. */
public interface Business {
    /** Does the work, and may block. The request's bytes, as it leaves them, are the reply. */
    void perform(ByteBuffer request);

    /**
     * Roughly how long the work will take, so that replies which are ready can be sent before long work starts. Zero
     * promises that it is too short to be worth timing.
     */
    default long expectedNanos(ByteBuffer request) {
        return 10_000;
    }
}
