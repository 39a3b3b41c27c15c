package echobench.structure;

import echobench.api.Work;
import echobench.structure.Setup.Placement;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Each connection pipelines orders of three steps (create, pay, query) against state that has no lock. */
final class SerialOrder {
    /** Each may hold one pool thread while it waits to be overtaken, and one must be left to overtake. */
    private static final int CONNECTIONS = Rig.POOL_THREADS - 1;

    private static final int ORDERS = 50;
    private static final List<Work> STEP_COSTS = List.of(Work.parse("sleep:300us"), Work.parse("spin:50us"), Work.NONE);
    private static final int REQUESTS = ORDERS * STEP_COSTS.size();

    private SerialOrder() {}

    static Outcome run(Subject subject, Placement placement) throws IOException {
        List<Account> accounts =
                Stream.generate(() -> new Account(placement)).limit(CONNECTIONS).toList();
        Setup setup = Setup.of(2, placement)
                .withWork(request -> accounts.get(request.connection()).handle(request.sequence()));
        int repliesOutOfOrder;
        try (Rig rig = new Rig(subject, setup)) {
            rig.connect(CONNECTIONS, 0);
            rig.send(REQUESTS);
            rig.awaitReplies();
            repliesOutOfOrder = rig.repliesOutOfOrder();
        }
        // The server's threads have ended, so their plain writes are visible here.
        int overlaps = sum(accounts, account -> account.overlaps.get());
        int outOfOrder = sum(accounts, account -> account.outOfOrder.get());
        int counted = sum(accounts, account -> account.unguardedCount);
        return Outcome.of(
                subject.name(),
                overlaps == 0 && outOfOrder == 0 && repliesOutOfOrder == 0 && counted == CONNECTIONS * REQUESTS,
                "of %d pipelined requests, %d overlapped another, %d finished out of turn and %d were answered out of"
                        + " turn; the unsynchronised counters reached %d",
                CONNECTIONS * REQUESTS,
                overlaps,
                outOfOrder,
                repliesOutOfOrder,
                counted);
    }

    private static int sum(List<Account> accounts, ToIntFunction<Account> figure) {
        return accounts.stream().mapToInt(figure).sum();
    }

    /** One connection's state. The atomics only watch; the plain counter is what the claim is about. */
    private static final class Account {
        private final Overtaking overtaking;
        private final AtomicInteger running = new AtomicInteger();
        private final AtomicInteger finished = new AtomicInteger();
        private final AtomicInteger overlaps = new AtomicInteger();
        private final AtomicInteger outOfOrder = new AtomicInteger();
        private int unguardedCount;

        Account(Placement placement) {
            overtaking = new Overtaking(placement);
        }

        /** The first create invites the first pay to overtake it. */
        void handle(int sequence) {
            Work cost = STEP_COSTS.get(sequence % STEP_COSTS.size());
            switch (sequence) {
                case 0 -> count(sequence, overtaking::pauseFirst);
                case 1 -> overtaking.runSecond(() -> count(sequence, cost::perform));
                default -> count(sequence, cost::perform);
            }
        }

        private void count(int sequence, Runnable work) {
            if (running.getAndIncrement() > 0) {
                overlaps.incrementAndGet();
            }
            int before = unguardedCount;
            work.run();
            unguardedCount = before + 1;
            if (finished.getAndIncrement() != sequence) {
                outOfOrder.incrementAndGet();
            }
            running.decrementAndGet();
        }
    }
}
