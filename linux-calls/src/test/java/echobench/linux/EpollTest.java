package echobench.linux;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.List;
import org.junit.jupiter.api.Test;

class EpollTest {
    private final Sockets sockets = new Sockets();
    private final MemorySegment buffer = Arena.ofAuto().allocate(8);

    @Test
    void reportsEachReadySocketByItsToken() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 2, InetAddress.getLoopbackAddress());
                Epoll epoll = new Epoll()) {
            epoll.reserve(2);
            int first = connect(listener);
            try (Socket firstPeer = listener.accept()) {
                int second = connect(listener);
                try (Socket secondPeer = listener.accept()) {
                    assertThat(epoll.add(first, Epoll.IN, 71)).isZero();
                    assertThat(epoll.add(second, Epoll.IN, 72)).isZero();
                    assertThat(epoll.poll()).isZero();
                    firstPeer.getOutputStream().write(1);
                    secondPeer.getOutputStream().write(2);
                    await().until(() -> epoll.poll() == 2);
                    assertThat(List.of(epoll.token(0), epoll.token(1))).containsExactlyInAnyOrder(71, 72);
                    assertThat(epoll.events(1)).isEqualTo(Epoll.IN);
                    assertThat(sockets.receive(second, buffer, 3, 5)).isOne();
                    assertThat(buffer.get(JAVA_BYTE, 3)).isEqualTo((byte) 2);
                    assertThat(sockets.receive(second, buffer, 0, 8)).isEqualTo(-Errno.EAGAIN);
                    assertThat(sockets.localPort(second)).isEqualTo(secondPeer.getPort());
                    assertThat(sockets.resetOnClose(second)).isZero();
                    Sockets.close(second);
                    assertThatThrownBy(() -> secondPeer.getInputStream().read()).isInstanceOf(SocketException.class);
                }
            }
            Sockets.close(first);
        }
    }

    @Test
    void sleepsForAFractionOfAMillisecond() throws IOException {
        try (Epoll epoll = new Epoll()) {
            long began = System.nanoTime();
            epoll.await(300_000);
            assertThat(System.nanoTime() - began).isGreaterThanOrEqualTo(300_000);
        }
    }

    @Test
    void refusesBytesOutsideTheBuffer() {
        assertThatThrownBy(() -> sockets.receive(-1, buffer, 4, 5)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> sockets.send(-1, MemorySegment.ofArray(new byte[8]), 0, 8))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private int connect(ServerSocket listener) {
        NativeAddress address = new NativeAddress((InetSocketAddress) listener.getLocalSocketAddress());
        int socket = sockets.open(address);
        assertThat(sockets.connect(socket, address)).isIn(0, -Errno.EINPROGRESS);
        return socket;
    }
}
