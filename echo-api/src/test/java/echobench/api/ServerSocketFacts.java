package echobench.api;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the kernel says of one of a server's sockets, whichever library opened it. */
record ServerSocketFacts(
        boolean listening, boolean ipv4, boolean reuseAddress, boolean noDelay, boolean buffersSized, int backlog) {
    private static final int AF_INET = 2;
    private static final int AF_INET6 = 10;
    private static final int SOL_SOCKET = 1;
    private static final int SO_REUSEADDR = 2;
    private static final int SO_ACCEPTCONN = 30;
    private static final int SO_BUF_LOCK = 72;
    private static final int IPPROTO_TCP = 6;
    private static final int TCP_NODELAY = 1;
    private static final int TCP_INFO = 11;
    /** For a listening socket, the kernel puts the backlog in this field of tcp_info. */
    private static final int TCPI_SACKED_OFFSET = 28;

    private static final int ROOM = 128;
    private static final MethodHandle GETSOCKNAME = function("getsockname", JAVA_INT, ADDRESS, ADDRESS);
    private static final MethodHandle GETSOCKOPT =
            function("getsockopt", JAVA_INT, JAVA_INT, JAVA_INT, ADDRESS, ADDRESS);

    static List<ServerSocketFacts> listeners(EchoServer server) throws IOException {
        return all(server).stream().filter(ServerSocketFacts::listening).toList();
    }

    static List<ServerSocketFacts> connections(EchoServer server) throws IOException {
        return all(server).stream().filter(socket -> !socket.listening()).toList();
    }

    private static List<ServerSocketFacts> all(EchoServer server) throws IOException {
        List<ServerSocketFacts> sockets = new ArrayList<>();
        for (Map.Entry<Integer, String> open : ThisProcess.descriptors().entrySet()) {
            int fd = open.getKey();
            MemorySegment name = ask(GETSOCKNAME, fd);
            int family = name.get(JAVA_SHORT, 0);
            int port = Short.toUnsignedInt(name.get(JAVA_SHORT.withOrder(ByteOrder.BIG_ENDIAN), 2));
            if ((family == AF_INET || family == AF_INET6)
                    && port == server.address().getPort()) {
                sockets.add(new ServerSocketFacts(
                        isSet(fd, SOL_SOCKET, SO_ACCEPTCONN),
                        family == AF_INET,
                        isSet(fd, SOL_SOCKET, SO_REUSEADDR),
                        isSet(fd, IPPROTO_TCP, TCP_NODELAY),
                        isSet(fd, SOL_SOCKET, SO_BUF_LOCK),
                        ask(GETSOCKOPT, fd, IPPROTO_TCP, TCP_INFO).get(JAVA_INT, TCPI_SACKED_OFFSET)));
            }
        }
        return sockets;
    }

    private static boolean isSet(int fd, int level, int option) {
        return ask(GETSOCKOPT, fd, level, option).get(JAVA_INT, 0) != 0;
    }

    /** Calls a function whose last two parameters are a buffer and its length. A failed call leaves zeros. */
    private static MemorySegment ask(MethodHandle function, Object... leading) {
        Arena arena = Arena.ofAuto();
        MemorySegment answer = arena.allocate(ROOM, Long.BYTES);
        List<Object> arguments = new ArrayList<>(List.of(leading));
        arguments.add(answer);
        arguments.add(arena.allocateFrom(JAVA_INT, ROOM));
        try {
            function.invokeWithArguments(arguments);
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
        return answer;
    }

    @SuppressWarnings("restricted") // Java has no other way to read the options of a socket that it did not open.
    private static MethodHandle function(String name, MemoryLayout... parameters) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(
                linker.defaultLookup().findOrThrow(name), FunctionDescriptor.of(JAVA_INT, parameters));
    }
}
