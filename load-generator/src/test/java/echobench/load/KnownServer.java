package echobench.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;

/** A server whose right answer is known, with a thread for each connection. */
final class KnownServer implements AutoCloseable {
    interface Session {
        /** The number counts connections in the order of their arrival */
        void serve(Socket socket, int number) throws IOException, InterruptedException;
    }

    interface Reply {
        /** The index counts a connection's frames; 0 is the generator's greeting */
        void to(byte[] frame, int index, OutputStream out) throws IOException, InterruptedException;
    }

    static final Session ECHO = (socket, _) -> socket.getInputStream().transferTo(socket.getOutputStream());

    private final ServerSocket listener;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicInteger ended = new AtomicInteger();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    KnownServer(Session session) throws IOException {
        this(InetAddress.getLoopbackAddress(), session);
    }

    KnownServer(InetAddress address, Session session) throws IOException {
        listener = new ServerSocket(0, 4_096, address);
        Thread.ofPlatform().daemon().start(() -> accept(session));
    }

    static Session frames(Reply reply) {
        return (socket, _) -> {
            DataInputStream in = new DataInputStream(socket.getInputStream());
            for (int index = 0; ; index++) {
                int length = in.readInt();
                byte[] frame = ByteBuffer.allocate(4 + length).putInt(length).array();
                in.readFully(frame, 4, length);
                reply.to(frame, index, socket.getOutputStream());
            }
        };
    }

    /** Serves one frame at a time, so it has a capacity. */
    static Session taking(long millis) {
        return frames((frame, index, out) -> {
            Thread.sleep(index == 0 ? 0 : millis);
            out.write(frame);
        });
    }

    /** Answers every frame after the same delay, so it is slow but has no capacity. */
    static KnownServer delaying(long millis) throws IOException {
        KnownServer[] server = new KnownServer[1];
        server[0] =
                new KnownServer(frames((frame, index, out) -> server[0].later(frame, out, index == 0 ? 0 : millis)));
        return server[0];
    }

    InetSocketAddress address() {
        return new InetSocketAddress(listener.getInetAddress(), port());
    }

    int port() {
        return listener.getLocalPort();
    }

    String target() {
        return "127.0.0.1:" + port();
    }

    int accepted() {
        return sockets.size();
    }

    int open() {
        return accepted() - ended.get();
    }

    Socket socket(int number) {
        return sockets.get(number);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        timer.shutdownNow();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write fails only when the generator has hung up.
    private void later(byte[] frame, OutputStream out, long millis) {
        timer.schedule(
                () -> {
                    out.write(frame);
                    return null;
                },
                millis,
                MILLISECONDS);
    }

    private void accept(Session session) {
        try {
            while (true) {
                Socket socket = listener.accept();
                int number = sockets.size();
                sockets.add(socket);
                Thread.ofPlatform().daemon().start(() -> serve(session, socket, number));
            }
        } catch (IOException _) {
            // The listener was closed.
        }
    }

    private void serve(Session session, Socket socket, int number) {
        try {
            socket.setTcpNoDelay(true);
            session.serve(socket, number);
        } catch (IOException | InterruptedException _) {
            // The generator ends connections by reset.
        } finally {
            ended.incrementAndGet();
        }
    }
}
