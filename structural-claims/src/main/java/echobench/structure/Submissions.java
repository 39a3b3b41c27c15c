package echobench.structure;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import echobench.api.Loop;
import echobench.structure.Setup.Placement;
import echobench.structure.Trace.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;

/** Experiments on the tasks and timers that an outside thread gives to loops that are busy with traffic. */
final class Submissions {
    private static final int WORKERS = 2;
    private static final int CONNECTIONS = 8;
    private static final int TASKS_PER_LOOP = 500;
    private static final int TIMERS_PER_LOOP = 100;
    private static final int SUBMISSIONS_PER_ROUND = 10;
    /** Not a whole number of milliseconds, so that a loop which rounds its sleep down is caught. */
    private static final Duration DELAY_STEP = Duration.ofNanos(370_000);

    private record TaskRun(boolean onLoop, boolean inTurn) {}

    private record TimerRun(boolean onLoop, long latenessNanos) {}

    private Submissions() {}

    static Outcome tasks(Subject subject, Placement placement) throws IOException {
        Queue<TaskRun> runs = new ConcurrentLinkedQueue<>();
        try (Rig rig = busyRig(subject)) {
            rig.connect(CONNECTIONS, 1);
            for (Loop loop : rig.loops()) {
                Executor executor = placement == Placement.LOOP ? loop : rig.plainPool();
                Thread ioThread = ioThread(rig, loop);
                AtomicInteger finished = new AtomicInteger();
                Overtaking overtaking = new Overtaking(placement);
                for (int i = 0; i < TASKS_PER_LOOP; i++) {
                    int turn = i;
                    Runnable note = () -> runs.add(new TaskRun(isOn(ioThread), finished.getAndIncrement() == turn));
                    executor.execute(() -> {
                        if (turn == 0) {
                            overtaking.pauseFirst();
                        }
                        if (turn == 1) {
                            overtaking.runSecond(note);
                        } else {
                            note.run();
                        }
                    });
                    keepTrafficGoing(rig, i);
                }
            }
            exchangeUntilAllRan(rig, runs, WORKERS * TASKS_PER_LOOP);
        }
        long onLoop = runs.stream().filter(TaskRun::onLoop).count();
        long outOfTurn = runs.stream().filter(run -> !run.inTurn()).count();
        return Outcome.of(
                subject.name(),
                onLoop == WORKERS * TASKS_PER_LOOP && outOfTurn == 0,
                "%,d of %,d tasks ran on the thread that does their loop's I/O, and %,d ran out of turn",
                onLoop,
                WORKERS * TASKS_PER_LOOP,
                outOfTurn);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails to run is missing from the count.
    static Outcome timers(Subject subject, boolean separateScheduler) throws IOException {
        Queue<TimerRun> runs = new ConcurrentLinkedQueue<>();
        try (ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
                Rig rig = busyRig(subject)) {
            rig.connect(CONNECTIONS, 1);
            for (Loop loop : rig.loops()) {
                Thread ioThread = ioThread(rig, loop);
                for (int i = 0; i < TIMERS_PER_LOOP; i++) {
                    Duration delay = DELAY_STEP.multipliedBy(i);
                    long due = System.nanoTime() + delay.toNanos();
                    Runnable note = () -> runs.add(new TimerRun(isOn(ioThread), System.nanoTime() - due));
                    if (separateScheduler) {
                        scheduler.schedule(note, delay.toNanos(), NANOSECONDS);
                    } else {
                        loop.after(delay, note);
                    }
                    keepTrafficGoing(rig, i);
                }
            }
            exchangeUntilAllRan(rig, runs, WORKERS * TIMERS_PER_LOOP);
        }
        long onLoop = runs.stream().filter(TimerRun::onLoop).count();
        long early = runs.stream().filter(run -> run.latenessNanos() < 0).count();
        return Outcome.of(
                subject.name(),
                onLoop == WORKERS * TIMERS_PER_LOOP && early == 0,
                "%d of %d timers ran on the thread that does their loop's I/O, and %d ran early",
                onLoop,
                WORKERS * TIMERS_PER_LOOP,
                early);
    }

    private static Rig busyRig(Subject subject) throws IOException {
        return new Rig(subject, Setup.of(WORKERS, Placement.LOOP));
    }

    /** Taken from a read, since asking the loop by a task would assume the claim. */
    private static Thread ioThread(Rig rig, Loop loop) throws IOException {
        return rig.trace().of(Kind.READ).stream()
                .filter(read -> loop.equals(read.loop()))
                .findFirst()
                .orElseThrow(() -> new IOException("a loop was given no connection"))
                .thread();
    }

    private static boolean isOn(Thread thread) {
        return thread.equals(Thread.currentThread());
    }

    /** Leaves requests in flight, so that the next submissions meet I/O. */
    private static void keepTrafficGoing(Rig rig, int submitted) throws IOException {
        if (submitted % SUBMISSIONS_PER_ROUND == 1) {
            rig.awaitReplies();
            rig.send(1);
        }
    }

    private static void exchangeUntilAllRan(Rig rig, Collection<?> runs, int expected) throws IOException {
        long deadline = System.nanoTime() + Rig.PATIENCE.toNanos();
        do {
            rig.exchange(1);
        } while (runs.size() < expected && deadline - System.nanoTime() > 0);
    }
}
