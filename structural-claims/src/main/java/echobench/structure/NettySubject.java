package echobench.structure;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import echobench.api.EchoServer;
import echobench.api.Frames;
import echobench.api.Loop;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.stream.StreamSupport;

/** Netty on its NIO transport, with its own bootstrap, pipeline and decoder. */
// Only the bind's future has news: a lost write or timer shows as a reply or a sighting that never comes.
@SuppressWarnings("FutureReturnValueIgnored")
final class NettySubject implements Subject {
    @Override
    public String name() {
        return "Netty";
    }

    @Override
    public EchoServer start(Setup setup, List<Step> steps, Trace trace) throws IOException {
        EventLoopGroup workers = group(setup.workers(), "netty-worker-");
        EventLoopGroup bosses = setup.bosses() == 0 ? workers : group(setup.bosses(), "netty-boss-");
        ChannelFuture bound = new ServerBootstrap()
                .group(bosses, workers)
                .channel(NioServerSocketChannel.class)
                .handler(acceptWatcher(trace))
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        Loop loop = new NettyLoop(channel.eventLoop());
                        channel.pipeline().addLast(writeWatcher(trace, loop), decoder());
                        steps.forEach(step -> channel.pipeline().addLast(handler(step, loop)));
                        channel.pipeline().addLast(new Echo());
                    }
                })
                .bind(InetAddress.getLoopbackAddress(), 0)
                .awaitUninterruptibly();
        EchoServer server = new Server(bound.channel(), bosses, workers);
        if (!bound.isSuccess()) {
            server.close();
            throw new IOException("Netty could not listen: " + bound.cause(), bound.cause());
        }
        return server;
    }

    private static EventLoopGroup group(int threads, String name) {
        return new MultiThreadIoEventLoopGroup(
                threads, Thread.ofPlatform().name(name, 0).factory(), NioIoHandler.newFactory());
    }

    private static LengthFieldBasedFrameDecoder decoder() {
        return new LengthFieldBasedFrameDecoder(Request.FRAME_BYTES, 0, Frames.HEADER_BYTES);
    }

    /** A listening channel's messages are the connections that it accepts. */
    private static ChannelInboundHandlerAdapter acceptWatcher(Trace trace) {
        return new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object accepted) {
                trace.sawAccept();
                context.fireChannelRead(accepted);
            }
        };
    }

    private static ChannelInboundHandlerAdapter handler(Step step, Loop loop) {
        return new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object frame) {
                step.run(request(frame), loop, () -> context.fireChannelRead(frame));
            }
        };
    }

    private static ChannelOutboundHandlerAdapter writeWatcher(Trace trace, Loop loop) {
        return new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object frame, ChannelPromise promise) {
                trace.saw(Trace.Kind.WRITE, request(frame), loop);
                context.write(frame, promise);
            }
        };
    }

    private static Request request(Object frame) {
        return Request.of(((ByteBuf) frame).nioBuffer());
    }

    private static final class Echo extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object frame) {
            context.writeAndFlush(frame);
        }
    }

    private record NettyLoop(EventExecutor executor) implements Loop {
        @Override
        public void execute(Runnable task) {
            executor.execute(task);
        }

        @Override
        public void after(Duration delay, Runnable task) {
            executor.schedule(task, delay.toNanos(), NANOSECONDS);
        }
    }

    private record Server(Channel listener, EventLoopGroup bosses, EventLoopGroup workers) implements EchoServer {
        @Override
        public InetSocketAddress address() {
            return (InetSocketAddress) listener.localAddress();
        }

        @Override
        public List<Loop> loops() {
            return StreamSupport.stream(workers.spliterator(), false)
                    .<Loop>map(NettyLoop::new)
                    .toList();
        }

        @Override
        public void close() {
            bosses.shutdownGracefully(0, 5, SECONDS).awaitUninterruptibly(5, SECONDS);
            workers.shutdownGracefully(0, 5, SECONDS).awaitUninterruptibly(5, SECONDS);
        }
    }
}
