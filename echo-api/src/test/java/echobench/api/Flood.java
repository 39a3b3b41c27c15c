package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Arrays;

/** A client that sends frames and reads nothing until told to. */
final class Flood implements AutoCloseable {
    /** Well above what the kernel's socket buffers hold, so only a server that never stops reading takes this much. */
    private static final long MOST_BYTES = 128L << 20;

    private static final int STALL_MILLIS = 200;

    private final int frameBytes;
    private final byte[] pattern;
    private final ByteBuffer unsent;
    private final SocketChannel channel = SocketChannel.open();
    private long sent;

    Flood(EchoServer server) throws IOException {
        this(server, 1_000);
    }

    Flood(EchoServer server, int frameBytes) throws IOException {
        this.frameBytes = frameBytes;
        pattern = Wire.frames(61, frameBytes - Frames.HEADER_BYTES);
        unsent = ByteBuffer.wrap(pattern);
        channel.setOption(StandardSocketOptions.SO_RCVBUF, 256 << 10);
        channel.setOption(StandardSocketOptions.SO_SNDBUF, 256 << 10);
        channel.connect(server.address());
    }

    void sendFirst(byte[] bytes) throws IOException {
        channel.socket().getOutputStream().write(bytes);
    }

    /** Sends until the server stops reading, and fails if it never does. */
    void sendUntilPushedBack() throws IOException {
        channel.configureBlocking(false);
        try (Selector selector = Selector.open()) {
            channel.register(selector, SelectionKey.OP_WRITE);
            while (selector.select(_ -> {}, STALL_MILLIS) > 0) {
                sent += channel.write(unsent.hasRemaining() ? unsent : unsent.clear());
                assertThat(sent).as("bytes taken without pushing back").isLessThan(MOST_BYTES);
            }
        }
        channel.configureBlocking(true);
    }

    /** Half-closes, then expects the echo of every whole frame sent. */
    void expectEverythingBack() throws IOException {
        channel.shutdownOutput();
        channel.socket().setSoTimeout(Math.toIntExact(ServerUnderTest.PATIENCE.toMillis()));
        InputStream in = channel.socket().getInputStream();
        for (long left = sent - sent % frameBytes; left > 0; left -= pattern.length) {
            int length = (int) Math.min(left, pattern.length);
            assertThat(Arrays.mismatch(in.readNBytes(length), Arrays.copyOf(pattern, length)))
                    .as("first wrong or missing byte, %d before the end", left)
                    .isEqualTo(-1);
        }
    }

    void reset() throws IOException {
        channel.setOption(StandardSocketOptions.SO_LINGER, 0);
        channel.close();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
