package echobench.load;

import echobench.cli.Refusal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A server to load.
 *
 * @param dialers one for each of its addresses, in the order to try them
 */
record Target(String name, List<Dialer> dialers) {
    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[.+]|[^:\\[\\]]+):(\\d{1,5})");

    static Target resolve(String name) {
        Matcher parts = HOST_AND_PORT.matcher(name);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port < 1 || port > 65_535) {
            throw Refusal.wrongUsage("'" + name + "' is not HOST:PORT, such as localhost:7000 or [::1]:7000");
        }
        try {
            return new Target(
                    name,
                    Arrays.stream(InetAddress.getAllByName(parts.group(1)))
                            .map(host -> Dialer.to(new InetSocketAddress(host, port)))
                            .toList());
        } catch (UnknownHostException unknown) {
            throw Refusal.couldNotRun("cannot find the address of " + parts.group(1), unknown);
        }
    }
}
