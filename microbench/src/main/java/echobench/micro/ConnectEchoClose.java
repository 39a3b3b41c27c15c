package echobench.micro;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import org.openjdk.jmh.annotations.Benchmark;

/** Expect the server that starts a platform thread for each connection to pay the most. */
@Question(id = "connect-echo-close", text = "What does a connection cost that carries only one message?")
public class ConnectEchoClose extends ServerBenchmark {
    private final Message message = new Message(64);

    @Benchmark
    @Baseline(server = BASELINE_SERVER)
    public void connectEchoClose() throws IOException {
        try (SocketChannel connection = connect()) {
            // Closing by reset leaves no port in TIME_WAIT. With them, this would soon time the search for a free one.
            connection.setOption(StandardSocketOptions.SO_LINGER, 0);
            message.echoThrough(connection);
        }
    }
}
