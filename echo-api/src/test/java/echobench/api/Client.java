package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.util.Arrays;
import java.util.concurrent.FutureTask;

/** A blocking client whose reads give up after {@link ServerUnderTest#PATIENCE}. */
final class Client implements AutoCloseable {
    private final Socket socket = new Socket();

    Client(EchoServer server) throws IOException {
        this(server.address());
    }

    Client(InetSocketAddress server) throws IOException {
        int patience = Math.toIntExact(ServerUnderTest.PATIENCE.toMillis());
        try {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(patience);
            socket.connect(server, patience);
        } catch (IOException refused) {
            socket.close();
            throw refused;
        }
    }

    /** Connects, has one frame echoed and closes. */
    static void ping(EchoServer server) throws IOException {
        try (Client client = new Client(server)) {
            client.ping();
        }
    }

    void ping() throws IOException {
        byte[] frame = Wire.frame(60, socket.getLocalPort());
        send(frame);
        expect(frame);
    }

    InetSocketAddress address() {
        return (InetSocketAddress) socket.getLocalSocketAddress();
    }

    void send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    void halfClose() throws IOException {
        socket.shutdownOutput();
    }

    /** Sends and half-closes while reading, since a server may stop reading until its replies are taken. */
    void stream(byte[] bytes) throws Exception {
        FutureTask<Void> sending = new FutureTask<>(() -> {
            send(bytes);
            halfClose();
            return null;
        });
        Thread.ofPlatform().daemon().start(sending);
        expect(bytes);
        sending.get();
        expectEnd();
    }

    void expect(byte[] expected) throws IOException {
        byte[] received = socket.getInputStream().readNBytes(expected.length);
        assertThat(received.length).as("bytes before the end of the stream").isEqualTo(expected.length);
        assertThat(Arrays.mismatch(received, expected)).as("first wrong byte").isEqualTo(-1);
    }

    /** Expects an orderly end of the stream, with no byte before it. */
    void expectEnd() throws IOException {
        assertThat(socket.getInputStream().read()).as("the end of the stream").isEqualTo(-1);
    }

    /** Expects the server to close, with no further byte. */
    void expectClosed() throws IOException {
        try {
            expectEnd();
        } catch (SocketException reset) {
            // A socket that is closed with unread input sends a reset.
            assertThat(reset).hasMessageContaining("reset");
        }
    }

    /** Whether the connection stays open and silent for this long. */
    boolean isSilentFor(int millis) throws IOException {
        int patience = socket.getSoTimeout();
        socket.setSoTimeout(millis);
        try {
            int _ = socket.getInputStream().read();
            return false;
        } catch (SocketTimeoutException _) {
            return true;
        } finally {
            socket.setSoTimeout(patience);
        }
    }

    void reset() throws IOException {
        socket.setSoLinger(true, 0);
        socket.close();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
