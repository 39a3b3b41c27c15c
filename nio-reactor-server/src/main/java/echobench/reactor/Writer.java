package echobench.reactor;

import java.nio.ByteBuffer;

/** The end of every pipeline: what reaches it goes back to the client when the loop next flushes. */
enum Writer implements Handler {
    INSTANCE;

    @Override
    public void read(ByteBuffer message, Pipeline rest) {
        rest.channel().write(message);
    }

    @Override
    public void readComplete(Pipeline rest) {}

    @Override
    public void endOfInput(Pipeline rest) {
        rest.channel().closeWhenSent();
    }
}
