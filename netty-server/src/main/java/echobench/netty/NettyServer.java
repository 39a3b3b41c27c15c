package echobench.netty;

import static java.util.concurrent.TimeUnit.SECONDS;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.Loop;
import echobench.api.ServerOptions;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.RecvByteBufAllocator;
import io.netty.channel.ServerChannel;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The one bootstrap of all three transports. Its fields are set before it is returned; closing takes its lock. */
final class NettyServer implements EchoServer {
    /** Netty's default of 64 KiB would stop and restart reading for every read of a large message. */
    private static final WriteBufferWaterMark WATER_MARKS = new WriteBufferWaterMark(128 << 10, 256 << 10);

    private static final int NETTYS_READS_PER_EVENT = 16;
    /**
     * Netty's default shrinks its reads until a small message fills one, and a full read is followed by another that
     * finds nothing. So they stay at their first size, or grow.
     */
    private static final RecvByteBufAllocator READ_SIZES =
            new AdaptiveRecvByteBufAllocator(2 << 10, 2 << 10, 64 << 10).maxMessagesPerRead(NETTYS_READS_PER_EVENT);

    private final ServerOptions options;
    private final ServerThreads threads = new ServerThreads();
    /** Undoes each step of starting, last first: listeners, the pool, connections, bosses, workers. */
    private final Deque<Runnable> closers = new ArrayDeque<>();

    private InetSocketAddress address;
    private List<Loop> loops = List.of();

    private NettyServer(ServerOptions options) {
        this.options = options;
        this.address = options.address();
    }

    static NettyServer start(Transport transport, ServerOptions options, ConnectionObserver observer)
            throws IOException {
        // By default Netty records a stack trace for a sample of its buffers.
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        NettyServer server = new NettyServer(options);
        try {
            server.open(transport, observer);
            return server;
        } catch (IOException failure) {
            server.close();
            throw failure;
        } catch (RuntimeException | OutOfMemoryError shortage) {
            server.close();
            throw new IOException(Transport.rootMessage(shortage), shortage);
        }
    }

    @Override
    public InetSocketAddress address() {
        return address;
    }

    @Override
    public List<Loop> loops() {
        return loops;
    }

    @Override
    public synchronized void close() {
        threads.abandonWork();
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private void open(Transport transport, ConnectionObserver observer) throws IOException {
        EventLoopGroup workers = startGroup("worker", options.workers(), transport.workerIo());
        EventLoopGroup acceptors =
                options.bosses() == 0 ? workers : startGroup("boss", options.bosses(), transport.bossIo());
        loops = Loops.of(workers);
        // An io_uring loop that shuts down leaves open the sockets that have a receive under way.
        ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE, true);
        closers.push(() -> {
            // Connections that were accepted last may still be on their way to a worker.
            Loops.drain(workers);
            connections.close().awaitUninterruptibly(Loops.PATIENCE_SECONDS, SECONDS);
        });
        SocketProtocolFamily family =
                address.getAddress() instanceof Inet4Address ? SocketProtocolFamily.INET : SocketProtocolFamily.INET6;
        ChannelFactory<ServerChannel> listeners = () -> transport.newListener(family);
        BusinessPool pool = options.offload() > 0 ? startPool() : null;
        ServerBootstrap bootstrap = new ServerBootstrap()
                .group(acceptors, workers)
                .channelFactory(listeners)
                .option(ChannelOption.SO_BACKLOG, options.backlog())
                .option(ChannelOption.SO_REUSEADDR, true)
                .childOption(ChannelOption.TCP_NODELAY, true)
                // Without it the end of input would close the channel and fail the replies that are still queued.
                .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, WATER_MARKS)
                .childOption(ChannelOption.RECVBUF_ALLOCATOR, READ_SIZES)
                .childHandler(new PipelineSetup(transport, options, observer, threads, pool, connections));
        transport.addOptions(bootstrap);
        int sockets = 1;
        if (options.reusePort()) {
            bootstrap.option(transport.reusePort(), true);
            sockets = options.bosses() == 0 ? options.workers() : options.bosses();
        }
        // A group hands out its loops in turn, so each socket gets its own. Binding the first settles port 0.
        for (int i = 0; i < sockets; i++) {
            listen(bootstrap.clone().handler(new AcceptHandler(observer)));
        }
    }

    private EventLoopGroup startGroup(String role, int size, IoHandlerFactory io) {
        EventLoopGroup group = new MultiThreadIoEventLoopGroup(size, threads.named(role), io);
        closers.push(() -> Loops.stop(group));
        Loops.drain(group);
        return group;
    }

    private BusinessPool startPool() {
        BusinessPool pool = new BusinessPool(options.offload(), threads.named("business"));
        closers.push(pool::close);
        pool.start();
        return pool;
    }

    private void listen(ServerBootstrap bootstrap) throws IOException {
        ChannelFuture bound = bootstrap.bind(address).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new BindException(Transport.rootMessage(bound.cause()));
        }
        Channel listener = bound.channel();
        closers.push(() -> listener.close().awaitUninterruptibly(Loops.PATIENCE_SECONDS, SECONDS));
        address = new InetSocketAddress(address.getAddress(), ((InetSocketAddress) listener.localAddress()).getPort());
    }
}
