package echobench.load;

import java.util.Comparator;
import java.util.List;

/**
 * Sends by a schedule, whatever the server does. The schedule's messages go round the connections of all threads: one
 * at position p has messages p, p + stride, and so on. A visit to a connection makes all its overdue messages due at
 * once, so a round costs the same however far behind it is.
 */
final class OpenLoop extends Traffic {
    /** Of a larger batch, only this many messages have their lag taken; each stands for those up to the next. */
    private static final int LAG_SAMPLES = 16;

    private final Schedule schedule;
    private final int stride;
    private final Connection[] inTurn;

    private long round;
    private int turn;
    private long leastDue = Long.MAX_VALUE;
    private long nextTime;

    OpenLoop(Wire wire, Recorder recorder, List<Connection> active, long closesAt, Schedule schedule, int stride) {
        super(wire, recorder, active, closesAt);
        this.schedule = schedule;
        this.stride = stride;
        inTurn = active.stream()
                .sorted(Comparator.comparingInt(connection -> connection.position))
                .toArray(Connection[]::new);
        nextTime = inTurn.length == 0 ? Connection.NEVER : intended(inTurn[0], 0);
    }

    @Override
    long nextDue() {
        return nextTime < closesAt ? nextTime : Connection.NEVER;
    }

    @Override
    void release(long until) {
        for (long now = wire.now; nextDue() <= now && now < until; now = wire.tick()) {
            Connection connection = inTurn[turn];
            if (connection.due <= round) {
                long due = schedule.countBefore(Math.min(now + 1, closesAt), connection.position, stride, round + 1);
                recordLag(connection, due, now);
                makeDue(connection, due);
                wire.flush(connection);
            }
            leastDue = Math.min(leastDue, connection.due);
            if (++turn == inTurn.length) {
                turn = 0;
                round = leastDue;
                leastDue = Long.MAX_VALUE;
            }
            nextTime = intended(inTurn[turn], round);
        }
    }

    @Override
    long intended(Connection connection, long message) {
        return schedule.time(connection.position + message * stride);
    }

    @Override
    long firstOpenFrom(Connection connection, long time) {
        return schedule.countBefore(time, connection.position, stride, connection.answered);
    }

    @Override
    long scheduled() {
        long count = 0;
        for (Connection connection : inTurn) {
            long warmUp = schedule.countBefore(0, connection.position, stride, 0);
            count += schedule.countBefore(closesAt, connection.position, stride, warmUp) - warmUp;
        }
        return count;
    }

    /** Messages that the generator never turned to are the latest of all. */
    @Override
    void settle(long now) {
        for (Connection connection : inTurn) {
            recordLag(connection, firstOpenFrom(connection, closesAt), now);
        }
        super.settle(now);
    }

    @Override
    public void caughtUp(Connection connection, long now) {}

    /** Lag ends when the generator turns to a message. Whether the socket then has room is up to the server. */
    private void recordLag(Connection connection, long due, long now) {
        long step = Math.ceilDiv(due - connection.due, LAG_SAMPLES);
        for (long message = connection.due; message < due; message += step) {
            recorder.released(intended(connection, message), now, Math.min(step, due - message));
        }
    }
}
