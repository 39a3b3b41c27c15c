package echobench.api;

import echobench.cli.Commands;
import echobench.cli.Refusal;
import echobench.cli.Units;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options of every server. The parser fills them in; after that any thread may read them. */
public final class ServerOptions {
    private static final int MOST_LOOPS = 1_024;
    private static final int MOST_POOL_THREADS = 20_000;
    private static final int LARGEST_MAX_FRAME = 1 << 30;

    public enum Protocol {
        RAW,
        FRAMED
    }

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Address to listen on. Default: loopback.")
    private InetAddress bind = InetAddress.getLoopbackAddress();

    @Option(names = "--port", paramLabel = "N", description = "Port to listen on. Default: 0, which picks a free one.")
    private int port;

    @Option(
            names = "--backlog",
            paramLabel = "N",
            converter = Units.Count.class,
            description = "Length of the accept queue, which the kernel caps at somaxconn. Default: 4096.")
    private int backlog = 4_096;

    @Option(
            names = "--protocol",
            paramLabel = "raw|framed",
            description = "raw echoes any bytes (RFC 862); framed echoes length-prefixed frames. Default: raw.")
    private Protocol protocol = Protocol.RAW;

    @Option(
            names = "--max-frame",
            paramLabel = "SIZE",
            converter = Units.Bytes.class,
            description = "Largest payload; a longer one closes its connection. Default: 16MiB.")
    private @Nullable Integer maxFrame;

    @Option(
            names = "--work",
            paramLabel = "WORK",
            converter = WorkConverter.class,
            description = "Business cost of every frame, such as spin:50us or sleep:10ms. Default: none.")
    private Work work = Work.NONE;

    @Option(
            names = "--slow-work",
            paramLabel = "WORK",
            converter = WorkConverter.class,
            description = "Cost of a frame whose first payload byte is 1. Default: the same as --work.")
    private @Nullable Work slowWork;

    @Option(
            names = "--offload",
            paramLabel = "N",
            converter = Units.Count.class,
            description = "Run the work on a business pool of N threads, replies in order. Default: 0, on the loop.")
    private int offload;

    @Option(
            names = "--bosses",
            paramLabel = "N",
            converter = Units.Count.class,
            description = "Threads that accept; 0 lets the workers accept. Default: 1.")
    private int bosses = 1;

    @Option(
            names = "--workers",
            paramLabel = "N",
            converter = Units.Count.class,
            description = "Event loops that own connections. Default: one per CPU of the server.")
    private int workers = Runtime.getRuntime().availableProcessors();

    @Option(names = "--reuse-port", description = "Give each accepting thread a listening socket of its own.")
    private boolean reusePort;

    @Option(
            names = "--idle-timeout",
            paramLabel = "TIME",
            description = "Close a connection that has been silent this long. Default: 0, never.")
    private Duration idleTimeout = Duration.ZERO;

    /** Parses and checks arguments such as {@code --protocol=framed}. */
    public static ServerOptions parse(String... arguments) {
        return Commands.parse(new ServerOptions(), List.of(arguments)).checked();
    }

    /** These options, or a {@link Refusal} if they make no sense. */
    public ServerOptions checked() {
        requireRange("--port", port, 0, 65_535);
        requireRange("--backlog", backlog, 1, Integer.MAX_VALUE);
        requireRange("--max-frame", maxFrame(), 1, LARGEST_MAX_FRAME);
        requireRange("--offload", offload, 0, MOST_POOL_THREADS);
        requireRange("--bosses", bosses, 0, MOST_LOOPS);
        requireRange("--workers", workers, 1, MOST_LOOPS);
        requireFrames("--max-frame", maxFrame != null);
        requireFrames("--work", work.nanos() > 0);
        requireFrames("--slow-work", slowWork != null);
        requireFrames("--offload", offload > 0);
        return this;
    }

    public InetSocketAddress address() {
        return new InetSocketAddress(bind, port);
    }

    public int backlog() {
        return backlog;
    }

    public Protocol protocol() {
        return protocol;
    }

    /** The largest payload in bytes, not counting the header. */
    public int maxFrame() {
        return maxFrame == null ? 16 << 20 : maxFrame;
    }

    /** The cost of a frame; one with no payload is {@link Frames#ORDINARY}. */
    public Work workFor(byte firstPayloadByte) {
        return firstPayloadByte == Frames.SLOW && slowWork != null ? slowWork : work;
    }

    /** Threads of the business pool; 0 for none. */
    public int offload() {
        return offload;
    }

    public int bosses() {
        return bosses;
    }

    public int workers() {
        return workers;
    }

    public boolean reusePort() {
        return reusePort;
    }

    /** Zero for never. */
    public Duration idleTimeout() {
        return idleTimeout;
    }

    private static void requireRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw Refusal.wrongUsage(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    private void requireFrames(String option, boolean given) {
        if (given && protocol != Protocol.FRAMED) {
            throw Refusal.wrongUsage(option + " applies to frames, so it needs --protocol framed");
        }
    }

    /** Reads an option's value as {@link Work}. */
    public static final class WorkConverter implements ITypeConverter<Work> {
        @Override
        public Work convert(String text) {
            return Work.parse(text);
        }
    }
}
