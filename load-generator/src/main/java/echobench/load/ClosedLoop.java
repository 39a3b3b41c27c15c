package echobench.load;

import java.util.List;

/** Keeps a fixed number of messages in flight on each connection. A message's intended time is when it was issued. */
final class ClosedLoop extends Traffic {
    private final int depth;
    private final long start;
    /** A ring for each connection, of a power of two in length. */
    private final long[] issuedAt;

    private final int ringBits;

    private long slowFrameAt;
    private int started;
    private long issuedInWindow;

    ClosedLoop(Wire wire, Recorder recorder, List<Connection> active, LoadOptions options) {
        super(wire, recorder, active, options.duration().toNanos());
        depth = options.pipeline();
        start = -options.warmup().toNanos();
        slowFrameAt = options.slowFrameAt().map(at -> at.toNanos()).orElse(Connection.NEVER);
        ringBits = Integer.SIZE - Integer.numberOfLeadingZeros(depth - 1);
        issuedAt = new long[active.size() << ringBits];
    }

    @Override
    long nextDue() {
        return started < active.size() ? start : Connection.NEVER;
    }

    @Override
    void release(long until) {
        for (long now = wire.now; nextDue() <= now && now < until; now = wire.tick()) {
            Connection connection = active.get(started++);
            caughtUp(connection, now);
            wire.flush(connection);
        }
    }

    @Override
    public void caughtUp(Connection connection, long now) {
        long due = connection.answered + depth;
        if (now >= closesAt || now < start || connection.lost || connection.position < 0) {
            return;
        }
        if (now >= slowFrameAt && connection.position == 0) {
            connection.slowMessage = connection.due;
            slowFrameAt = Connection.NEVER;
        }
        for (long message = connection.due; message < due; message++) {
            issuedAt[slot(connection, message)] = now;
        }
        issuedInWindow += now >= 0 ? due - connection.due : 0;
        makeDue(connection, due);
    }

    @Override
    long intended(Connection connection, long message) {
        return issuedAt[slot(connection, message)];
    }

    @Override
    long firstOpenFrom(Connection connection, long time) {
        long message = connection.answered;
        while (message < connection.due && intended(connection, message) < time) {
            message++;
        }
        return message;
    }

    @Override
    long scheduled() {
        return issuedInWindow;
    }

    private int slot(Connection connection, long message) {
        return connection.token << ringBits | ((int) message & ((1 << ringBits) - 1));
    }
}
