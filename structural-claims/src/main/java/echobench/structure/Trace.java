package echobench.structure;

import echobench.api.Loop;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What a server's threads did, as told from inside its handlers. Any thread may add to it. */
final class Trace {
    enum Kind {
        ACCEPT,
        READ,
        HANDLE,
        WRITE
    }

    /** @param loop the connection's loop; none for an accept, or on BIO */
    record Sighting(Kind kind, Request request, @Nullable Loop loop, Thread thread, long nanos) {
        int connection() {
            return request.connection();
        }
    }

    private final Queue<Sighting> sightings = new ConcurrentLinkedQueue<>();
    private final AtomicInteger accepted = new AtomicInteger();
    private final long startNanos = System.nanoTime();

    /** Clients connect one after another, so the order of accepts tells which connection each is. */
    void sawAccept() {
        saw(Kind.ACCEPT, new Request(accepted.getAndIncrement(), 0), null);
    }

    void saw(Kind kind, Request request, @Nullable Loop loop) {
        sightings.add(new Sighting(kind, request, loop, Thread.currentThread(), System.nanoTime() - startNanos));
    }

    List<Sighting> of(Kind... kinds) {
        Set<Kind> wanted = Set.of(kinds);
        return sightings.stream()
                .filter(sighting -> wanted.contains(sighting.kind()))
                .toList();
    }

    /** Everything done for a connection after its accept. */
    List<Sighting> serving() {
        return of(Kind.READ, Kind.HANDLE, Kind.WRITE);
    }

    /** The accepts, and the sightings of one kind drawn as reads. */
    Lanes lanes(String subject, Kind reads) {
        return new Lanes(
                subject,
                of(Kind.ACCEPT, reads).stream()
                        .map(sighting -> new Lanes.Event(
                                sighting.nanos() / 1e6,
                                sighting.thread().getName(),
                                sighting.connection(),
                                sighting.kind() == Kind.ACCEPT ? "accept" : "read"))
                        .toList());
    }
}
