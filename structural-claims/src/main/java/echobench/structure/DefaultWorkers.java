package echobench.structure;

import static java.util.stream.Collectors.joining;

import echobench.api.ServerOptions;
import echobench.child.ChildFailure;
import echobench.child.ChildProcess;
import echobench.child.JavaCommand;
import echobench.child.ParentLink;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Netty fixes its default once per JVM, so each processor count gets a JVM of its own, whose main class this is. */
final class DefaultWorkers {
    private static final List<Integer> PROCESSOR_COUNTS = List.of(1, 3, 8);

    record Sizes(int processors, int netty, int reactor) {}

    private DefaultWorkers() {}

    /** @param explicit whether to ask Netty for one loop per processor, rather than leave it to choose */
    static List<Outcome> run(boolean explicit) throws IOException, InterruptedException, ChildFailure {
        List<Sizes> sizes = new ArrayList<>();
        for (int processors : PROCESSOR_COUNTS) {
            sizes.add(fork(processors, explicit));
        }
        String contrast = explicit ? "" : " (the Reactor's default is " + list(sizes, Sizes::reactor) + ")";
        return List.of(Outcome.of(
                "Netty",
                sizes.stream().allMatch(size -> size.netty() != size.processors()),
                "%s processors gave %s loops%s",
                list(sizes, Sizes::processors),
                list(sizes, Sizes::netty),
                contrast));
    }

    static void main(String[] arguments) {
        ParentLink link = new ParentLink();
        link.listen(Object.class, _ -> {});
        int processors = Runtime.getRuntime().availableProcessors();
        MultiThreadIoEventLoopGroup group = Boolean.parseBoolean(arguments[0])
                ? new MultiThreadIoEventLoopGroup(processors, NioIoHandler.newFactory())
                : new MultiThreadIoEventLoopGroup(NioIoHandler.newFactory());
        // A loop starts its thread on first use, so this group does not keep the JVM alive.
        link.send(new Sizes(processors, group.executorCount(), new ServerOptions().workers()));
    }

    private static Sizes fork(int processors, boolean explicit) throws IOException, InterruptedException, ChildFailure {
        JavaCommand command = new JavaCommand(
                List.of(),
                List.of("-XX:ActiveProcessorCount=" + processors, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
                DefaultWorkers.class,
                List.of(String.valueOf(explicit)));
        Path log = Files.createTempFile("echobench-default-workers", ".log");
        try (ChildProcess child = ChildProcess.start("the JVM that sizes Netty's group", command, log)) {
            return child.receive(Sizes.class, Rig.PATIENCE.multipliedBy(3));
        } finally {
            Files.delete(log);
        }
    }

    private static String list(List<Sizes> sizes, ToIntFunction<Sizes> figure) {
        return sizes.stream().mapToInt(figure).mapToObj(String::valueOf).collect(joining(", "));
    }
}
