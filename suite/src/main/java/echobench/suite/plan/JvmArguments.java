package echobench.suite.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The JVM arguments that every measured process gets. The launcher reads the same file. */
public final class JvmArguments {
    public static final List<String> DEFAULTS = read();

    private JvmArguments() {}

    /** The defaults, then the user's. The JVM lets a later argument win, but refuses two collectors. */
    static List<String> with(List<String> extra) {
        boolean ownCollector = extra.stream().anyMatch(JvmArguments::picksCollector);
        return Stream.concat(
                        DEFAULTS.stream().filter(argument -> !(ownCollector && picksCollector(argument))),
                        extra.stream())
                .toList();
    }

    private static boolean picksCollector(String argument) {
        return argument.matches("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");
    }

    private static List<String> read() {
        try (InputStream options = Objects.requireNonNull(JvmArguments.class.getResourceAsStream("/jvm.options"))) {
            return new String(options.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("-"))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
