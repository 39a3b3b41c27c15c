package echobench.structure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import com.sun.management.UnixOperatingSystemMXBean;
import echobench.cli.Refusal;
import echobench.structure.Setup.Placement;
import echobench.structure.Trace.Kind;
import echobench.structure.Trace.Sighting;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Experiments on which thread serves which loop, connection and request. */
final class Ownership {
    private static final int WORKERS = 4;
    private static final int FEW = 8;
    private static final int MANY = 1_000;
    private static final int ROUNDS = 20;
    private static final int IDLE_GAPS = 6;
    private static final Duration IDLE_GAP = Duration.ofMillis(20);

    private Ownership() {}

    static Outcome bossOnlyAccepts(Subject subject, int bosses) throws IOException {
        try (Rig rig = new Rig(subject, Setup.of(WORKERS, Placement.LOOP).withBosses(bosses))) {
            rig.connect(FEW, 1);
            rig.exchange(ROUNDS);
            List<Sighting> accepts = rig.trace().of(Kind.ACCEPT);
            List<Sighting> serving = rig.trace().serving();
            Set<Thread> accepting = threads(accepts);
            long mixed = serving.stream()
                    .filter(sighting -> accepting.contains(sighting.thread()))
                    .count();
            return Outcome.of(
                    subject.name(),
                    accepts.size() == FEW && !serving.isEmpty() && mixed == 0,
                    "%d accepts on %s; %,d reads, handler calls and writes on %s, %,d of them on an accepting thread",
                    accepts.size(),
                    count(accepting.size(), "thread"),
                    serving.size(),
                    count(threads(serving).size(), "thread"),
                    mixed);
        }
    }

    static Outcome loopOneThread(Subject subject, Placement placement) throws IOException, InterruptedException {
        try (Rig rig = new Rig(subject, Setup.of(WORKERS, placement))) {
            exchangeAcrossIdleGaps(rig);
            List<Sighting> serving = rig.trace().serving();
            IntSummaryStatistics threads = distinct(serving, seen -> requireNonNull(seen.loop()), Sighting::thread);
            return Outcome.of(
                    subject.name(),
                    threads.getCount() == WORKERS && threads.getMax() == 1,
                    "%,d events of %d loops ran on %s per loop",
                    serving.size(),
                    threads.getCount(),
                    range(threads, "thread"));
        }
    }

    static Outcome loopManyChannels(Subject subject) throws IOException {
        requireDescriptors(2 * MANY + 100);
        try (Rig rig = new Rig(subject, Setup.of(WORKERS, Placement.LOOP))) {
            rig.connect(MANY, 1);
            rig.exchange(1);
            IntSummaryStatistics served = distinct(rig.trace().serving(), Sighting::thread, Sighting::connection);
            return Outcome.of(
                    subject.name(),
                    served.getSum() == MANY && served.getCount() <= WORKERS && served.getMin() > 1,
                    "%,d open connections were served by %s, with %s each",
                    MANY,
                    count(served.getCount(), "thread"),
                    range(served, "connection"));
        }
    }

    static Outcome channelAffinity(Subject subject, Placement placement) throws IOException, InterruptedException {
        try (Rig rig = new Rig(subject, Setup.of(WORKERS, placement))) {
            exchangeAcrossIdleGaps(rig);
            List<Sighting> serving = rig.trace().serving();
            IntSummaryStatistics threads = distinct(serving, Sighting::connection, Sighting::thread);
            Outcome outcome = Outcome.of(
                    subject.name(),
                    threads.getCount() == FEW && threads.getMax() == 1,
                    "%d channels saw %s each, over %,d events and %d idle gaps",
                    threads.getCount(),
                    range(threads, "thread"),
                    serving.size(),
                    IDLE_GAPS);
            if (placement == Placement.LOOP) {
                return outcome.with(rig.trace().lanes(subject.name(), Kind.READ));
            }
            // One picture of the plain pool is enough.
            return subject instanceof NettySubject
                    ? outcome.with(rig.trace().lanes("Plain pool", Kind.HANDLE))
                    : outcome;
        }
    }

    /** The same traffic on BIO, for the picture. */
    static Lanes bioLanes() throws IOException, InterruptedException {
        Subject bio = new BioSubject();
        try (Rig rig = new Rig(bio, Setup.of(WORKERS, Placement.LOOP))) {
            exchangeAcrossIdleGaps(rig);
            return rig.trace().lanes(bio.name(), Kind.READ);
        }
    }

    static Outcome pipelineNoHop(Subject subject, Placement placement) throws IOException {
        List<Integer> depths = List.of(1, 4, 16);
        long[] hops = new long[depths.size()];
        boolean complete = true;
        for (int i = 0; i < hops.length; i++) {
            try (Rig rig = new Rig(subject, Setup.of(WORKERS, placement).withHandlers(depths.get(i)))) {
                rig.connect(FEW, ROUNDS);
                complete &= rig.trace().of(Kind.HANDLE).size() == FEW * ROUNDS * depths.get(i);
                hops[i] = rig.trace().serving().stream().collect(groupingBy(Sighting::request)).values().stream()
                        .mapToLong(Ownership::hops)
                        .sum();
            }
        }
        return Outcome.of(
                subject.name(),
                complete && hops[0] + hops[1] + hops[2] == 0,
                "%d requests each through %d, %d and %d handlers switched thread %,d, %,d and %,d times",
                FEW * ROUNDS,
                depths.get(0),
                depths.get(1),
                depths.get(2),
                hops[0],
                hops[1],
                hops[2]);
    }

    /** Two round trips at once give a plain pool's first two threads the same connection. */
    private static void exchangeAcrossIdleGaps(Rig rig) throws IOException, InterruptedException {
        rig.connect(FEW, 2);
        for (int gap = 0; gap < IDLE_GAPS; gap++) {
            Thread.sleep(IDLE_GAP);
            rig.exchange(2);
        }
    }

    private static long hops(List<Sighting> journey) {
        return IntStream.range(1, journey.size())
                .filter(i -> !journey.get(i).thread().equals(journey.get(i - 1).thread()))
                .count();
    }

    /** For each key, how many different values were seen with it. */
    private static IntSummaryStatistics distinct(
            List<Sighting> sightings, Function<Sighting, ?> key, Function<Sighting, ?> value) {
        return sightings.stream().collect(groupingBy(key, mapping(value, toSet()))).values().stream()
                .mapToInt(Set::size)
                .summaryStatistics();
    }

    private static Set<Thread> threads(List<Sighting> sightings) {
        return sightings.stream().map(Sighting::thread).collect(toSet());
    }

    private static String range(IntSummaryStatistics counts, String noun) {
        return (counts.getMin() == counts.getMax() ? "" : counts.getMin() + " to ") + count(counts.getMax(), noun);
    }

    private static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static void requireDescriptors(int needed) {
        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long limit = system.getMaxFileDescriptorCount();
        if (limit - system.getOpenFileDescriptorCount() < needed) {
            throw Refusal.couldNotRun("it needs " + needed + " free file descriptors and the limit is " + limit
                    + "; raise it with ulimit -n");
        }
    }
}
