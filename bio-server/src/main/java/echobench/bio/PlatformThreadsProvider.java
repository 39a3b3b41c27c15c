package echobench.bio;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.EchoServerProvider;
import echobench.api.Feature;
import echobench.api.ServerOptions;
import java.io.IOException;
import java.util.Set;

/** The server {@code bio}. */
public final class PlatformThreadsProvider implements EchoServerProvider {
    @Override
    public String name() {
        return "bio";
    }

    @Override
    public String description() {
        return "A blocking platform thread per connection";
    }

    @Override
    public Set<Feature> features() {
        return Set.of();
    }

    @Override
    public EchoServer start(ServerOptions options, ConnectionObserver observer) throws IOException {
        return BioServer.start(
                options,
                observer,
                Thread.ofPlatform().name(BioServer.CONNECTION_THREAD, 0).factory());
    }
}
