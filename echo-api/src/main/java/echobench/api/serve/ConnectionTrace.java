package echobench.api.serve;

import echobench.api.ConnectionObserver;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Notes which thread accepted and which serves each connection. The server's threads write it; any may read. */
public final class ConnectionTrace implements ConnectionObserver {
    private final Map<String, Long> acceptsByThread = new ConcurrentHashMap<>();
    /** Keyed by port, so it stays bounded under churn. */
    private final Map<Integer, String> threadByClientPort = new ConcurrentHashMap<>();

    /** All since the server started; both maps are empty without {@code --trace-connections}. */
    public record Snapshot(Map<String, Long> acceptsByThread, Map<Integer, String> threadByClientPort) {}

    ConnectionTrace() {}

    @Override
    public void accepted() {
        acceptsByThread.merge(Thread.currentThread().getName(), 1L, Long::sum);
    }

    @Override
    public void opened(InetSocketAddress client) {
        threadByClientPort.put(client.getPort(), Thread.currentThread().getName());
    }

    Snapshot snapshot() {
        return new Snapshot(new TreeMap<>(acceptsByThread), threadByClientPort);
    }
}
