package echobench.structure;

import echobench.api.EchoServer;
import echobench.api.Loop;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A subject's server, its trace and its clients, for one experiment. The experiment's thread owns it. */
final class Rig implements AutoCloseable {
    /** How long to wait for what is sure to come. Only a broken run waits this long. */
    static final Duration PATIENCE = Duration.ofSeconds(20);

    static final int POOL_THREADS = 5;

    private final Trace trace = new Trace();
    /**
     * A fixed pool starts a new thread for each task until it is full. So its first tasks run on different threads on
     * any number of CPUs, which the controls rely on.
     */
    private final ExecutorService plainPool = Executors.newFixedThreadPool(
            POOL_THREADS, Thread.ofPlatform().name("plain-pool-", 0).factory());

    private final List<Client> clients = new ArrayList<>();
    private final EchoServer server;

    Rig(Subject subject, Setup setup) throws IOException {
        Executor pool = setup.placement() == Setup.Placement.PLAIN_POOL ? plainPool : null;
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(trace, Trace.Kind.READ, _ -> {}, null));
        steps.addAll(Collections.nCopies(setup.handlers(), new Step(trace, Trace.Kind.HANDLE, setup.work(), pool)));
        server = subject.start(setup, steps, trace);
    }

    /** Connects clients one after another, each with some round trips before the next. */
    void connect(int count, int roundTrips) throws IOException {
        for (int i = 0; i < count; i++) {
            Client client = new Client(server.address(), clients.size());
            clients.add(client);
            for (int trip = 0; trip < roundTrips; trip++) {
                client.send(1);
                client.awaitReplies();
            }
        }
    }

    /** Every client pipelines some requests. */
    void send(int requests) throws IOException {
        for (Client client : clients) {
            client.send(requests);
        }
    }

    void awaitReplies() throws IOException {
        for (Client client : clients) {
            client.awaitReplies();
        }
    }

    /** Every client has one request echoed, as many times over. */
    void exchange(int rounds) throws IOException {
        for (int i = 0; i < rounds; i++) {
            send(1);
            awaitReplies();
        }
    }

    int repliesOutOfOrder() {
        return clients.stream().mapToInt(Client::repliesOutOfOrder).sum();
    }

    Trace trace() {
        return trace;
    }

    List<Loop> loops() {
        return server.loops();
    }

    Executor plainPool() {
        return plainPool;
    }

    @Override
    public void close() throws IOException {
        try (server;
                plainPool) {
            for (Client client : clients) {
                client.close();
            }
        }
    }
}
