package echobench.micro;

import echobench.api.EchoServer;
import echobench.api.EchoServers;
import echobench.api.ServerOptions;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A server with one worker, in the benchmark's JVM. It needs a long warm-up, which leaves time for only one fork. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 10, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public abstract class ServerBenchmark {
    static final String SERVER_PARAMETER = "server";
    static final String BASELINE_SERVER = "bio";

    /** {@link Selection} fills in every server that can run here. */
    @Param(BASELINE_SERVER)
    public String server;

    private EchoServer running;

    @Setup
    public void startServer() throws IOException {
        running = EchoServers.named(server).start(ServerOptions.parse("--workers=1"));
    }

    @TearDown
    public void closeServer() {
        running.close();
    }

    final SocketChannel connect() throws IOException {
        return SocketChannel.open(running.address()).setOption(StandardSocketOptions.TCP_NODELAY, true);
    }
}
