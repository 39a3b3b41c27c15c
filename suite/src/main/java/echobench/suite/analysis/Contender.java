package echobench.suite.analysis;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A server, as one variant of a scenario sets it up.
 *
 * @param place the server's position in every table and palette; a built-in server has the same one in every run
 */
public record Contender(String server, @Nullable String variant, int place) {
    public static final List<String> BUILT_IN = List.of(
            "bio", "bio-virtual", "reactor-single", "reactor-multi", "netty-nio", "netty-epoll", "netty-io_uring");
    public static final Comparator<Contender> ORDER = Comparator.comparingInt(Contender::place)
            .thenComparing(contender -> contender.variant == null ? "" : contender.variant);

    public String label() {
        return variant == null ? server : server + " (" + variant + ")";
    }

    boolean isReactor() {
        return server.startsWith("reactor-") || server.startsWith("netty-");
    }
}
