package echobench.suite.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import echobench.cli.Refusal;
import java.io.IOException;
import java.util.List;

/** Runs the small programs that the suite asks about the host. */
final class Programs {
    private Programs() {}

    /** What a program prints; a {@link Refusal} with its first line if it fails. */
    static String output(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw Refusal.couldNotRun(
                        String.join(" ", output.lines().limit(2).toList()));
            }
            return output;
        } catch (IOException missing) {
            throw Refusal.couldNotRun("cannot run " + command.getFirst() + "; install util-linux", missing);
        }
    }
}
