package echobench.api;

import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Records the thread of each call that a server makes to its observer. Any thread may use it. */
final class Sightings implements ConnectionObserver {
    final Queue<Thread> accepting = new ConcurrentLinkedQueue<>();
    final Queue<Thread> serving = new ConcurrentLinkedQueue<>();
    final Map<InetSocketAddress, Thread> servingByClient = new ConcurrentHashMap<>();

    @Override
    public void accepted() {
        accepting.add(Thread.currentThread());
    }

    @Override
    public void opened(InetSocketAddress client) {
        serving.add(Thread.currentThread());
        servingByClient.put(client, Thread.currentThread());
    }
}
