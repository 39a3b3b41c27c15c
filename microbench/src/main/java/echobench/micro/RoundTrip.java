package echobench.micro;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Expect the servers to lie close together: two wake-ups and the kernel's TCP path are nearly the whole cost. */
@Question(id = "round-trip", text = "How long does one echo take when a server has nothing else to do?")
public class RoundTrip extends ServerBenchmark {
    @Param({"64", "4096", "65536"})
    public int bytes;

    private Message message;
    private SocketChannel connection;

    /** A connection for each iteration, since JMH does not order the fixtures of one level. */
    @Setup(Level.Iteration)
    public void openConnection() throws IOException {
        message = new Message(bytes);
        connection = connect();
    }

    @TearDown(Level.Iteration)
    public void closeConnection() throws IOException {
        connection.close();
    }

    @Benchmark
    @Baseline(server = BASELINE_SERVER)
    public void echo() throws IOException {
        message.echoThrough(connection);
    }
}
