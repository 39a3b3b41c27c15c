package echobench.api;

import java.net.InetSocketAddress;
import java.util.List;

/** A running echo server. Any thread may call its methods. */
public interface EchoServer extends AutoCloseable {
    /** The address that it accepts on. */
    InetSocketAddress address();

    /** The loops that own its connections; none for a thread-per-connection server. */
    default List<Loop> loops() {
        return List.of();
    }

    /** Closes every socket and ends every thread within a few seconds, however often it is called. */
    @Override
    void close();
}
