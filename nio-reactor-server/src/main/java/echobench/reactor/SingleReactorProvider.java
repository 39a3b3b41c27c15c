package echobench.reactor;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.EchoServerProvider;
import echobench.api.Feature;
import echobench.api.ServerOptions;
import java.io.IOException;
import java.util.Set;

/** {@code reactor-single}. */
public final class SingleReactorProvider implements EchoServerProvider {
    @Override
    public String name() {
        return "reactor-single";
    }

    @Override
    public String description() {
        return "Hand-written Reactor on JDK NIO: one thread accepts and serves every connection";
    }

    @Override
    public Set<Feature> features() {
        return Set.of(Feature.LOOPS);
    }

    @Override
    public EchoServer start(ServerOptions options, ConnectionObserver observer) throws IOException {
        return ReactorServer.startSingle(options, observer, new EchoPipelines(options));
    }
}
