package echobench.netty;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.uring.IoUring;
import io.netty.channel.uring.IoUringBufferRingConfig;
import io.netty.channel.uring.IoUringChannelOption;
import io.netty.channel.uring.IoUringFixedBufferRingAllocator;
import io.netty.channel.uring.IoUringIoHandler;
import io.netty.channel.uring.IoUringIoHandlerConfig;
import io.netty.channel.uring.IoUringServerSocketChannel;
import java.util.Optional;

/** The server {@code netty-io_uring}. Connections share their loop's ring of buffers, and receive by multishot. */
public final class IoUringTransport extends Transport {
    private static final short BUFFER_GROUP = 0;
    private static final int SUBMISSIONS = 4_096;
    /** Room for a receive and a send of each of 16,000 connections. More overflow to a slower path, and are not lost. */
    private static final int COMPLETIONS = 32_768;

    private static final int BOSS_SUBMISSIONS = 128;
    private static final int BOSS_COMPLETIONS = 4_096;
    private static final int FIRST_RING_BYTES = 2 << 20;
    private static final int MOST_RING_BYTES = 32 << 20;

    @Override
    public String name() {
        return "netty-io_uring";
    }

    @Override
    public String description() {
        return "Netty's boss and worker groups on io_uring, with multishot receive";
    }

    @Override
    public Optional<String> whyUnavailable() {
        return Probe.REASON;
    }

    @Override
    IoHandlerFactory workerIo() {
        // Since Linux 6.12 a receive takes only what it needs of a buffer, so large ones suit small messages too.
        boolean incremental = IoUring.isRegisterBufferRingIncSupported();
        int bufferBytes = incremental ? 64 << 10 : 4 << 10;
        IoUringBufferRingConfig buffers = IoUringBufferRingConfig.builder()
                .bufferGroupId(BUFFER_GROUP)
                .bufferRingSize((short) (MOST_RING_BYTES / bufferBytes))
                .batchSize(FIRST_RING_BYTES / bufferBytes)
                .incremental(incremental)
                .allocator(new IoUringFixedBufferRingAllocator(bufferBytes))
                .build();
        return IoUringIoHandler.newFactory(new IoUringIoHandlerConfig()
                .setRingSize(SUBMISSIONS)
                .setCqSize(COMPLETIONS)
                .setBufferRingConfig(buffers));
    }

    @Override
    IoHandlerFactory bossIo() {
        return IoUringIoHandler.newFactory(
                new IoUringIoHandlerConfig().setRingSize(BOSS_SUBMISSIONS).setCqSize(BOSS_COMPLETIONS));
    }

    /** Netty offers no choice of family here: the socket is dual-stack wherever the host has IPv6. */
    @Override
    ServerChannel newListener(SocketProtocolFamily family) {
        return new IoUringServerSocketChannel();
    }

    @Override
    void addOptions(ServerBootstrap bootstrap) {
        bootstrap.childOption(IoUringChannelOption.IO_URING_BUFFER_GROUP_ID, BUFFER_GROUP);
    }

    /** A flush only queues a submission, and the loop submits them all together. */
    @Override
    void flush(ChannelHandlerContext context) {
        context.flush();
    }

    /** Asks once, on first use. */
    private static final class Probe {
        static final Optional<String> REASON = refusal().map(cause -> "Netty cannot use io_uring here: " + cause);

        private static Optional<String> refusal() {
            if (!IoUring.isAvailable()) {
                return Optional.of(explained(IoUring.unavailabilityCause()));
            }
            if (!IoUring.isRecvMultishotEnabled()) {
                return Optional.of("multishot receive is off; it needs Linux 6.0 or later");
            }
            // Netty's own probe is a tiny ring, which a memlock limit may allow while it refuses a worker's.
            try {
                Loops.stop(new MultiThreadIoEventLoopGroup(1, new IoUringTransport().workerIo()));
                return Optional.empty();
            } catch (IllegalStateException refused) {
                return Optional.of(explained(refused));
            }
        }

        private static String explained(Throwable failure) {
            return rootMessage(failure) + " (check the seccomp profile, kernel.io_uring_disabled and ulimit -l)";
        }
    }
}
