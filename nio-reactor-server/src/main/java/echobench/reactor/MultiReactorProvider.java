package echobench.reactor;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.EchoServerProvider;
import echobench.api.Feature;
import echobench.api.ServerOptions;
import java.io.IOException;
import java.util.Set;

/** {@code reactor-multi}. */
public final class MultiReactorProvider implements EchoServerProvider {
    @Override
    public String name() {
        return "reactor-multi";
    }

    @Override
    public String description() {
        return "Hand-written Reactor on JDK NIO: a boss accepts, and workers own the connections";
    }

    @Override
    public Set<Feature> features() {
        return Set.of(Feature.LOOPS, Feature.GROUPS);
    }

    @Override
    public EchoServer start(ServerOptions options, ConnectionObserver observer) throws IOException {
        return ReactorServer.start(options, observer, new EchoPipelines(options));
    }
}
