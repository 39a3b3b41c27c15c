package echobench.reactor;

import java.nio.ByteBuffer;

/**
 * One step of a pipeline. It is called on its connection's loop, and passes on what it wants the rest to see. If it
 * throws, that connection closes and no other.
 */
public interface Handler {
    /** The message lies between the buffer's position and limit. It is on loan for this call: copy what must last. */
    void read(ByteBuffer message, Pipeline rest);

    /** No more messages for now. */
    default void readComplete(Pipeline rest) {
        rest.readComplete();
    }

    /** No more messages ever. */
    default void endOfInput(Pipeline rest) {
        rest.endOfInput();
    }

    /** Whether it has work in progress, which keeps a silent connection from counting as idle. */
    default boolean isBusy() {
        return false;
    }
}
