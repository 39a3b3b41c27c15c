package echobench.micro;

import echobench.cli.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** A message and room for its echo. One thread owns it. */
final class Message {
    /** The whole message is written before any of it is read, so it must fit in the socket buffers. */
    private static final int LARGEST = 64 << 10;

    private final ByteBuffer request;
    private final ByteBuffer reply;

    Message(int bytes) {
        if (bytes < 1 || bytes > LARGEST) {
            throw Refusal.wrongUsage("bytes must be from 1 to " + LARGEST + ", not " + bytes);
        }
        request = ByteBuffer.allocateDirect(bytes);
        reply = ByteBuffer.allocateDirect(bytes);
        while (request.hasRemaining()) {
            request.put((byte) (request.position() % 251));
        }
    }

    /** Fails unless the same bytes come back. */
    void echoThrough(SocketChannel connection) throws IOException {
        for (request.clear(); request.hasRemaining(); ) {
            connection.write(request);
        }
        for (reply.clear(); reply.hasRemaining(); ) {
            if (connection.read(reply) < 0) {
                throw new EOFException("the server closed the connection before it had answered");
            }
        }
        if (!reply.flip().equals(request.flip())) {
            throw new IOException("the server answered with other bytes");
        }
    }
}
