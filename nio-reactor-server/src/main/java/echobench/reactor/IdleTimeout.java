package echobench.reactor;

import java.time.Duration;

/**
 * Closes a connection that has been silent too long. Traffic only sets a flag, which a timer looks at a few times per
 * timeout: no clock is read and no timer moved for a message. The close is never early, and at most one look late.
 * The connection's loop owns it.
 */
final class IdleTimeout implements Runnable {
    private static final int LOOKS = 4;

    private final EventLoop loop;
    private final Connection connection;
    private final Duration interval;
    private int silentLooks;

    IdleTimeout(EventLoop loop, Connection connection, Duration timeout) {
        this.loop = loop;
        this.connection = connection;
        this.interval = timeout.dividedBy(LOOKS).plusNanos(1);
    }

    void lookLater() {
        connection.setCloser(loop.schedule(interval, this));
    }

    @Override
    public void run() {
        silentLooks = connection.takeActivity() ? 0 : silentLooks + 1;
        if (silentLooks == LOOKS) {
            connection.close();
        } else {
            lookLater();
        }
    }
}
