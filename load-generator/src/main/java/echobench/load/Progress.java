package echobench.load;

import echobench.cli.Commands;
import java.io.PrintWriter;

/**
 * A line a second: rewritten in place on a terminal, plain elsewhere. It shares a CPU with the load, so it keeps to a
 * string builder, which costs nothing on first use, unlike formatting and concatenation.
 */
final class Progress implements Watcher, AutoCloseable {
    private static final String CLEAR_LINE = "\r\033[K";
    private static final long SECOND = 1_000_000_000;

    private final PrintWriter err;
    private final LoadOptions options;
    private final boolean terminal = Commands.onTerminal();

    private long lastNanos;
    private long lastEchoes;

    Progress(PrintWriter err, LoadOptions options) {
        this.err = err;
        this.options = options;
        this.lastNanos = -options.warmup().toNanos();
    }

    @Override
    public void connecting(int served) {
        show(new StringBuilder("connecting: ").append(served).append(" of ").append(options.connections()));
    }

    @Override
    public void loading(long nanos, long echoes) {
        if (nanos == lastNanos) {
            return;
        }
        long window = options.duration().toNanos();
        StringBuilder line = new StringBuilder(nanos <= 0 ? "warming up" : nanos <= window ? "measuring" : "draining");
        line.append(": ")
                .append(Math.round((echoes - lastEchoes) * 1e9 / (nanos - lastNanos)))
                .append(" messages/s");
        if (nanos <= window) {
            line.append(", ").append(Math.ceilDiv(window - nanos, SECOND)).append(" s left");
        }
        lastNanos = nanos;
        lastEchoes = echoes;
        show(line);
    }

    @Override
    public void close() {
        err.print(terminal ? CLEAR_LINE : "");
        err.flush();
    }

    private void show(StringBuilder line) {
        err.print(terminal ? line.insert(0, CLEAR_LINE) : line.append('\n'));
        err.flush();
    }
}
