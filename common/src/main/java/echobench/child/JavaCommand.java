package echobench.child;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A JVM to start, with this process's runtime and class path.
 *
 * @param cpus where it may run; empty for wherever this process may
 */
public record JavaCommand(List<Integer> cpus, List<String> jvmArguments, Class<?> main, List<String> arguments) {
    /** CPUs as {@code taskset} takes them. */
    public static String cpuList(List<Integer> cpus) {
        return cpus.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        // The child ignores the terminal's Ctrl-C: the parent decides how its children end. A session of its own would
        // do
        // that too, but would make it a scheduling group, in which a thread pinned apart from 10,000 others starves.
        words.addAll(List.of("sh", "-c", "trap '' INT; exec \"$@\"", "sh"));
        if (!cpus.isEmpty()) {
            // Pinned before it starts, the JVM sizes its thread pools for the CPUs that it really has.
            words.addAll(List.of("taskset", "-c", cpuList(cpus)));
        }
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // The JVM's own messages would otherwise land on standard output, which is the link.
        words.addAll(List.of("-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Xlog:all=warning:stderr"));
        words.addAll(jvmArguments);
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        words.addAll(arguments);
        return words;
    }
}
