package echobench.api;

import static java.util.stream.Collectors.joining;

import echobench.cli.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The servers on the class path. */
public final class EchoServers {
    private EchoServers() {}

    public static List<EchoServerProvider> all() {
        return ServiceLoader.load(EchoServerProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparingInt(
                                (EchoServerProvider server) -> server.features().size())
                        .thenComparing(EchoServerProvider::name))
                .toList();
    }

    public static EchoServerProvider named(String name) {
        List<EchoServerProvider> all = all();
        return all.stream()
                .filter(server -> server.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> Refusal.wrongUsage("there is no server '" + name + "'; the servers are "
                        + all.stream().map(EchoServerProvider::name).collect(joining(", "))));
    }
}
