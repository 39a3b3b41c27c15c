package echobench.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.sun.management.UnixOperatingSystemMXBean;
import echobench.cli.Refusal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs phases of load, one at a time, and keeps the connections between them. One thread owns it. */
final class Generator implements AutoCloseable {
    private static final long SECOND = 1_000_000_000;
    /** Time for the engines' threads to be polling when the first message is due. */
    private static final long HEAD_START = MILLISECONDS.toNanos(5);

    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("load-", 0).daemon().factory());
    private final List<Wire> wires = new ArrayList<>();
    private String connectedTo = "";
    private int phases;

    /** @param stop any thread may raise it to interrupt the phase; the phase also raises it when it cannot go on */
    Measurement run(Target target, LoadOptions options, Watcher watcher, AtomicBoolean stop) throws IOException {
        Phase phase = new Phase(options, phases++, stop);
        long began = System.nanoTime();
        Findings findings = connect(target, phase, watcher);
        findings.connectSeconds = (System.nanoTime() - began) / 1e9;
        Measurement measurement = findings.readyForLoad() && !phase.stopped()
                ? findings.after(load(phase, watcher), phase.stopped())
                : findings.withoutLoad(phase.stopped());
        if (findings.faults.wrongReads > 0) {
            // A stream with wrong bytes may be out of step for good.
            disconnect();
        }
        return measurement;
    }

    @Override
    public void close() {
        threads.close();
        disconnect();
    }

    /** Refuses beforehand a load that the process could not hold. */
    static void requireDescriptors(LoadOptions options) {
        long limit =
                ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getMaxFileDescriptorCount();
        if (options.descriptorsNeeded() > limit) {
            throw Refusal.couldNotRun(options.connections() + " connections need " + options.descriptorsNeeded()
                    + " descriptors, and the limit is " + limit + ": use fewer connections, or raise the hard limit"
                    + " (ulimit -Hn; nofile in /etc/security/limits.conf)");
        }
    }

    /** Tries each address until a server answers at one. */
    private Findings connect(Target target, Phase phase, Watcher watcher) throws IOException {
        boolean kept = connectedTo.equals(target.name()) && wires.size() == phase.threads();
        Findings findings = kept ? greet(phase, watcher) : new Findings(phase.options());
        boolean reached = false;
        for (Dialer dialer : kept ? List.<Dialer>of() : target.dialers()) {
            disconnect();
            for (int thread = 0; thread < phase.threads(); thread++) {
                wires.add(new Wire(dialer));
            }
            Findings attempt = greet(phase, watcher);
            // An address that accepted and stayed silent says more than a later one that refuses.
            findings = reached && attempt.served == 0 && attempt.faults.unreachable() ? findings : attempt;
            reached |= !attempt.faults.unreachable();
            if (findings.served > 0 || findings.faults.showAServer()) {
                break;
            }
        }
        connectedTo = findings.served > 0 ? target.name() : "";
        Faults faults = findings.faults;
        if (faults.shortage != 0 || (findings.served == 0 && faults.unreachable())) {
            disconnect();
            throw Refusal.couldNotRun("cannot connect to " + target.name() + ": "
                    + (faults.shortage != 0 ? faults.shortageInWords() : faults.lossInWords()));
        }
        return findings;
    }

    private Findings greet(Phase phase, Watcher watcher) {
        List<Greeter> greeters = IntStream.range(0, wires.size())
                .mapToObj(thread -> new Greeter(wires.get(thread), phase, thread))
                .toList();
        CompletableFuture<Void> done = inParallel(greeters, Greeter::greet, phase);
        while (!finishes(done, SECOND, phase)) {
            watcher.connecting(greeters.stream().mapToInt(Greeter::served).sum());
        }
        Findings findings = new Findings(phase.options());
        for (Greeter greeter : greeters) {
            findings.served += greeter.served();
            findings.faults.add(greeter.faults());
        }
        return findings;
    }

    private List<Engine> load(Phase phase, Watcher watcher) {
        LoadOptions options = phase.options();
        Schedule schedule = options.rate().isPresent() ? Schedule.of(options) : null;
        List<Engine> engines = IntStream.range(0, wires.size())
                .mapToObj(thread -> new Engine(wires.get(thread), phase, thread, schedule))
                .toList();
        // The engines allocate next to nothing, so a collection now keeps one out of the window.
        System.gc();
        long opensAt = System.nanoTime() + HEAD_START + options.warmup().toNanos();
        watcher.windowAhead(opensAt);
        CompletableFuture<Void> done = inParallel(engines, engine -> engine.run(opensAt), phase);
        watch(done, engines, opensAt, phase, watcher);
        return engines;
    }

    /** Wakes at each whole second from the window's opening, and at its closing. */
    private static void watch(
            CompletableFuture<Void> done, List<Engine> engines, long opensAt, Phase phase, Watcher watcher) {
        long window = phase.options().duration().toNanos();
        long at = Math.ceilDiv(-phase.options().warmup().toNanos(), SECOND) * SECOND;

        for (; !finishes(done, opensAt + at - System.nanoTime(), phase); at = next(at, window)) {
            long echoes = 0;
            for (Engine engine : engines) {
                echoes += engine.echoes.getOpaque();
            }
            watcher.loading(at, echoes);
        }
    }

    private static long next(long at, long window) {
        return at < window ? Math.min(at + SECOND, window) : at + SECOND;
    }

    private <T> CompletableFuture<Void> inParallel(List<T> parts, Consumer<T> work, Phase phase) {
        return CompletableFuture.allOf(parts.stream()
                .map(part -> CompletableFuture.runAsync(() -> work.accept(part), threads)
                        .whenComplete((_, failure) -> phase.stop().compareAndSet(false, failure != null)))
                .toArray(CompletableFuture<?>[]::new));
    }

    private static boolean finishes(CompletableFuture<Void> work, long nanos, Phase phase) {
        try {
            work.get(nanos, NANOSECONDS);
            return true;
        } catch (TimeoutException _) {
            return false;
        } catch (InterruptedException _) {
            phase.stop().set(true);
            work.join();
            Thread.currentThread().interrupt();
            return true;
        } catch (ExecutionException failure) {
            throw new IllegalStateException("a load thread failed", failure.getCause());
        }
    }

    private void disconnect() {
        wires.forEach(Wire::close);
        wires.clear();
        connectedTo = "";
    }
}
