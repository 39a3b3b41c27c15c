package echobench.netty;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import echobench.api.Loop;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.List;
import java.util.stream.StreamSupport;

/** What the server asks of a whole group of event loops. */
final class Loops {
    /** The longest wait for any one step of starting or closing. */
    static final long PATIENCE_SECONDS = 5;

    private Loops() {}

    static List<Loop> of(EventLoopGroup group) {
        return StreamSupport.stream(group.spliterator(), false)
                .<Loop>map(NettyLoop::new)
                .toList();
    }

    /** Waits until each loop has run the tasks that it has now. A loop's first task also starts its thread. */
    static void drain(EventLoopGroup group) {
        for (EventExecutor loop : group) {
            loop.submit(() -> {}).awaitUninterruptibly(PATIENCE_SECONDS, SECONDS);
        }
    }

    /** Ends the group's threads, without Netty's default quiet period of two seconds. */
    static void stop(EventLoopGroup group) {
        // In Netty 4.2.21 an io_uring loop corrupts the native heap now and then if it is shut down just as another
        // thread wakes it, and a call from outside does both. So each loop shuts itself down, a moment after waking.
        for (EventExecutor loop : group) {
            Runnable shutDown = () -> {
                var _ = loop.shutdownGracefully(0, PATIENCE_SECONDS, SECONDS);
            };
            var _ = loop.schedule(shutDown, 1, MILLISECONDS);
        }
        group.terminationFuture().awaitUninterruptibly(PATIENCE_SECONDS, SECONDS);
    }

    private record NettyLoop(EventExecutor loop) implements Loop {
        @Override
        public void execute(Runnable task) {
            loop.execute(task);
        }

        @Override
        public void after(Duration delay, Runnable task) {
            var _ = loop.schedule(task, delay.toNanos(), NANOSECONDS);
        }
    }
}
