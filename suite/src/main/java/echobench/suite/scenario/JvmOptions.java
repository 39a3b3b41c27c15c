package echobench.suite.scenario;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that reaches a server's JVM. */
public final class JvmOptions {
    @Option(
            names = "--" + OptionNames.JVM_ARG,
            paramLabel = "ARG",
            description = "An argument for every server's JVM, such as --jvm-arg=-XX:+UseZGC. Repeatable.")
    private List<String> arguments = new ArrayList<>();

    public List<String> arguments() {
        return arguments;
    }
}
