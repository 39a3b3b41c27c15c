package echobench.api;

import java.net.InetSocketAddress;

/**
 * Lets an experiment see which thread does what. A server calls it twice per connection and never per message, so
 * measured runs carry no tracing cost.
 */
public interface ConnectionObserver {
    ConnectionObserver NONE = new ConnectionObserver() {};

    /** Called on the thread that accepted a connection. */
    default void accepted() {}

    /** Called on the thread that will serve the connection, before its first read. */
    default void opened(InetSocketAddress client) {}
}
