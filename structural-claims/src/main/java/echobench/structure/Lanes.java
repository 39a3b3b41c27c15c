package echobench.structure;

import java.util.List;

/**
 * A small trace of which thread served which connection.
 *
 * @param subject "Netty", "Reactor", "BIO" or "Plain pool"
 */
public record Lanes(String subject, List<Event> events) {
    /**
     * One thing that a thread did for a connection.
     *
     * @param millis since the trace began
     * @param kind "accept" or "read"
     */
    public record Event(double millis, String thread, int connection, String kind) {}
}
