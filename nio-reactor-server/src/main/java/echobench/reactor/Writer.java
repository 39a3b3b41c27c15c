package echobench.reactor;

import java.nio.ByteBuffer;

/** The end of every pipeline: what reaches it goes back to the client, in one write for each batch of messages. */
enum Writer implements Handler {
    INSTANCE;

    @Override
    public void read(ByteBuffer message, Pipeline rest) {
        rest.channel().write(message);
    }

    @Override
    public void readComplete(Pipeline rest) {
        rest.channel().flush();
    }

    @Override
    public void endOfInput(Pipeline rest) {
        rest.channel().closeWhenSent();
    }
}
