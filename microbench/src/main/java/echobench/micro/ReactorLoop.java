package echobench.micro;

import echobench.reactor.EventLoop;
import java.io.IOException;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A running loop of the hand-written Reactor. */
@State(Scope.Thread)
public class ReactorLoop {
    EventLoop loop;

    @Setup
    public void start() throws IOException {
        loop = EventLoop.start("reactor-loop");
    }

    @TearDown
    public void stop() {
        loop.close();
    }
}
