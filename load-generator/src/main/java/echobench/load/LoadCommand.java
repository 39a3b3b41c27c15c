package echobench.load;

import echobench.cli.Refusal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code load} command. */
@Command(name = "load", description = "Drives any TCP echo server, and verifies every byte.")
public final class LoadCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw Refusal.couldNotRun("this build has no load engine");
    }
}
