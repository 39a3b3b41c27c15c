package echobench.api;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;

/** Many clients that are open at once. */
record Crowd(List<Client> clients) implements AutoCloseable {
    static Crowd connect(InetSocketAddress server, int count) throws IOException {
        List<Client> clients = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            clients.add(new Client(server));
        }
        return new Crowd(clients);
    }

    void send(byte[] bytes) throws IOException {
        for (Client client : clients) {
            client.send(bytes);
        }
    }

    void expect(byte[] bytes) throws IOException {
        for (Client client : clients) {
            client.expect(bytes);
        }
    }

    void ping() throws IOException {
        for (Client client : clients) {
            client.ping();
        }
    }

    @Override
    public void close() throws IOException {
        for (Client client : clients) {
            client.close();
        }
    }
}
