package echobench.api.serve;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.EchoServers;
import echobench.child.ParentLink;
import echobench.cli.Refusal;
import java.util.List;

/** The suite's server process: {@code ServerMain NAME OPTION...}. It says {@link Listening}, then answers probes. */
public final class ServerMain {
    /** What the parent may ask. Answers come in the order of the questions. */
    public enum Probe {
        /** Answered by a {@link ProcessSample}. */
        SAMPLE,
        /** Answered by {@link LiveMemory}. It stops the world, so never ask inside a window. */
        LIVE_MEMORY,
        /** Answered by a {@link ConnectionTrace.Snapshot}. */
        CONNECTIONS
    }

    private ServerMain() {}

    public static void main(String[] arguments) throws InterruptedException {
        ParentLink parent = new ParentLink();
        try {
            serve(parent, arguments[0], ServerSetup.parse(List.of(arguments).subList(1, arguments.length)));
        } catch (Refusal refusal) {
            System.err.println(refusal.getMessage());
            System.exit(refusal.exitCode());
        }
        Thread.currentThread().join();
    }

    private static void serve(ParentLink parent, String name, ServerSetup setup) {
        ConnectionTrace trace = new ConnectionTrace();
        EchoServer server =
                setup.start(EchoServers.named(name), setup.tracesConnections() ? trace : ConnectionObserver.NONE);
        LoopStress stress = setup.stress(server);
        parent.send(Listening.at(server.address()));
        parent.listen(
                Probe.class,
                probe -> parent.send(
                        switch (probe) {
                            case SAMPLE -> ProcessSample.take(stress);
                            case LIVE_MEMORY -> LiveMemory.afterCollection();
                            case CONNECTIONS -> trace.snapshot();
                        }));
    }
}
