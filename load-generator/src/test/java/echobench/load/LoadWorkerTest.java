package echobench.load;

import static echobench.load.LoadEvent.Kind.ALIVE;
import static echobench.load.LoadEvent.Kind.READY;
import static echobench.load.LoadEvent.Kind.REFUSED;
import static echobench.load.LoadEvent.Kind.RESULT;
import static echobench.load.LoadEvent.Kind.WINDOW_AHEAD;
import static org.assertj.core.api.Assertions.assertThat;

import echobench.child.ChildFailure;
import echobench.child.ChildProcess;
import echobench.child.JavaCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadWorkerTest {
    private static final LoadRequest STOP = new LoadRequest(null, List.of());

    @Test
    void runsRefusesAndStopsPhasesOnTheSameConnections(@TempDir Path folder)
            throws IOException, ChildFailure, InterruptedException {
        JavaCommand command =
                new JavaCommand(List.of(), List.of("--enable-native-access=ALL-UNNAMED"), LoadWorker.class, List.of());
        try (KnownServer server = new KnownServer(KnownServer.ECHO);
                ChildProcess worker = ChildProcess.start("the generator", command, folder.resolve("log"))) {
            expect(worker, READY);
            worker.send(new LoadRequest(server.target(), List.of("-c0")));
            assertThat(expect(worker, REFUSED).problem()).contains("--connections");

            worker.send(new LoadRequest(server.target(), List.of("-c3", "-R100", "-d1h", "--warmup=0")));
            expect(worker, WINDOW_AHEAD);
            worker.send(STOP);
            assertThat(result(worker).verdict()).isEqualTo(Verdict.INTERRUPTED);

            worker.send(STOP);
            worker.send(new LoadRequest(server.target(), List.of("-c3", "-R100", "-d200ms", "--warmup=1.2s")));
            assertThat(expect(worker, WINDOW_AHEAD).opensInNanos()).isBetween(0L, 1_300_000_000L);
            assertThat(worker.receive(LoadEvent.class, Duration.ofMinutes(1)).kind())
                    .isEqualTo(ALIVE);
            Loads.assertAllEchoed(result(worker));
            assertThat(server.accepted()).isEqualTo(3);
        }
    }

    private static LoadResult result(ChildProcess worker) throws ChildFailure, InterruptedException {
        return Loads.consistent(expect(worker, RESULT).measurement()).result();
    }

    private static LoadEvent expect(ChildProcess worker, LoadEvent.Kind kind)
            throws ChildFailure, InterruptedException {
        LoadEvent event;
        do {
            event = worker.receive(LoadEvent.class, Duration.ofMinutes(1));
        } while (event.kind() == ALIVE);
        assertThat(event.kind()).isEqualTo(kind);
        return event;
    }
}
