package echobench.micro;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Expect about a hundred nanoseconds: cheap once per connection, but worth avoiding once per message. */
@Question(id = "timer", text = "What does it cost to schedule and cancel a timer while 10,000 others are pending?")
@OperationsPerInvocation(TimerChurn.TIMERS)
public class TimerChurn extends InProcessBenchmark {
    /** They are set on the timer's own thread, enough at a time to hide the cost of getting there. */
    static final int TIMERS = 10_000;

    private static final int PENDING = 10_000;
    /** Each new timer is due after all the others, as a renewed timeout is. */
    private static final Duration DELAY = Duration.ofHours(1);

    private final ScheduledThreadPoolExecutor scheduler = new ScheduledThreadPoolExecutor(1);

    @Setup
    public void fill(ReactorLoop reactor, NettyLoop netty) {
        scheduler.setRemoveOnCancelPolicy(true);
        for (int i = 0; i < PENDING; i++) {
            var _ = scheduler.schedule(TimerChurn::nothing, DELAY.toNanos(), TimeUnit.NANOSECONDS);
            var _ = netty.loop.schedule(TimerChurn::nothing, DELAY.toNanos(), TimeUnit.NANOSECONDS);
            reactor.loop.after(DELAY, TimerChurn::nothing);
        }
    }

    @TearDown
    public void stop() {
        scheduler.shutdownNow();
    }

    @Benchmark
    @Baseline
    public void jdkScheduler() throws InterruptedException, ExecutionException {
        repeatOn(
                scheduler,
                () -> scheduler
                        .schedule(TimerChurn::nothing, DELAY.toNanos(), TimeUnit.NANOSECONDS)
                        .cancel(false));
    }

    @Benchmark
    public void reactor(ReactorLoop reactor) throws InterruptedException, ExecutionException {
        repeatOn(
                reactor.loop,
                () -> reactor.loop.schedule(DELAY, TimerChurn::nothing).cancel());
    }

    @Benchmark
    public void netty(NettyLoop netty) throws InterruptedException, ExecutionException {
        repeatOn(
                netty.loop,
                () -> netty.loop
                        .schedule(TimerChurn::nothing, DELAY.toNanos(), TimeUnit.NANOSECONDS)
                        .cancel(false));
    }

    private static void nothing() {}

    private static void repeatOn(Executor thread, Runnable step) throws InterruptedException, ExecutionException {
        FutureTask<Boolean> steps = new FutureTask<>(() -> {
            for (int i = 0; i < TIMERS; i++) {
                step.run();
            }
            return true;
        });
        thread.execute(steps);
        steps.get();
    }
}
