package echobench.api;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Starts one kind of echo server. {@link java.util.ServiceLoader} finds the implementations. */
public interface EchoServerProvider {
    /** The name that users type. */
    String name();

    /** Its threading model, in one line. */
    String description();

    /** The parts of a threading model that it has; options for the others are refused. */
    Set<Feature> features();

    /** Why it cannot run on this host, if it cannot. */
    default Optional<String> whyUnavailable() {
        return Optional.empty();
    }

    /** Starts a server that is accepting on return, or fails with nothing left open. */
    EchoServer start(ServerOptions options, ConnectionObserver observer) throws IOException;

    default EchoServer start(ServerOptions options) throws IOException {
        return start(options, ConnectionObserver.NONE);
    }
}
