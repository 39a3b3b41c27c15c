package echobench.structure;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/** One blocking connection that numbers its requests. The experiment's thread owns it. */
final class Client implements AutoCloseable {
    private final Socket socket;
    private final int id;
    private int sent;
    private int received;
    private int repliesOutOfOrder;

    Client(InetSocketAddress server, int id) throws IOException {
        this.id = id;
        this.socket = new Socket(server.getAddress(), server.getPort());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(Math.toIntExact(Rig.PATIENCE.toMillis()));
    }

    /** Sends requests in one write, without waiting for replies. */
    void send(int requests) throws IOException {
        ByteBuffer frames = ByteBuffer.allocate(requests * Request.FRAME_BYTES);
        while (frames.hasRemaining()) {
            frames.put(new Request(id, sent++).frame());
        }
        socket.getOutputStream().write(frames.array());
    }

    void awaitReplies() throws IOException {
        byte[] frame = new byte[Request.FRAME_BYTES];
        for (; received < sent; received++) {
            new DataInputStream(socket.getInputStream()).readFully(frame);
            Request reply = Request.of(ByteBuffer.wrap(frame));
            if (reply.connection() != id) {
                throw new IOException("connection " + id + " got the reply of connection " + reply.connection());
            }
            repliesOutOfOrder += reply.sequence() == received ? 0 : 1;
        }
    }

    int repliesOutOfOrder() {
        return repliesOutOfOrder;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
