package echobench.suite.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import echobench.suite.plan.JvmArguments;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;

/** The echobench command in a process of its own, working in a folder that also holds its lock. */
final class Cli implements AutoCloseable {
    private final Process process;
    private final Path out;
    private final Path err;

    Cli(Path folder, ProcessBuilder command) throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        process = command.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
    }

    static Cli start(Path folder, String arguments) throws IOException {
        return new Cli(folder, new ProcessBuilder(words(folder, arguments)));
    }

    static Cli run(Path folder, String arguments) throws IOException {
        Cli cli = start(folder, arguments);
        cli.exitCode();
        return cli;
    }

    static List<String> words(Path folder, String arguments) {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        words.addAll(JvmArguments.DEFAULTS);
        words.addAll(List.of(
                "-Djava.io.tmpdir=" + folder, "-cp", System.getProperty("java.class.path"), Echobench.class.getName()));
        words.addAll(List.of(arguments.split(" ")));
        return words;
    }

    static <T> T eventually(Callable<T> value) {
        return await().atMost(Duration.ofMinutes(2)).until(value, Objects::nonNull);
    }

    static void signal(String name, ProcessHandle target) throws IOException {
        new ProcessBuilder("bash", "-c", "kill -" + name + " " + target.pid())
                .start()
                .onExit()
                .join();
    }

    int exitCode() {
        return process.onExit().join().exitValue();
    }

    String out() {
        return read(out);
    }

    String err() {
        return read(err);
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** The server of the current trial, once it holds this many sockets. */
    ProcessHandle serverWith(int sockets) {
        return eventually(() -> process.children()
                .filter(child -> runs(child, "ServerMain") && sockets(child) >= sockets)
                .findFirst()
                .orElse(null));
    }

    ProcessHandle generator() {
        return process.children()
                .filter(child -> runs(child, "LoadWorker"))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private static boolean runs(ProcessHandle child, String main) {
        try {
            return Files.readString(Path.of("/proc/" + child.pid(), "cmdline")).contains("." + main);
        } catch (IOException _) {
            return false;
        }
    }

    private static long sockets(ProcessHandle child) {
        try (var descriptors = Files.list(Path.of("/proc/" + child.pid(), "fd"))) {
            long sockets = 0;
            for (Path descriptor : descriptors.toList()) {
                sockets += Files.readSymbolicLink(descriptor).toString().startsWith("socket:") ? 1 : 0;
            }
            return sockets;
        } catch (IOException | UncheckedIOException _) {
            return 0;
        }
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
