package echobench.netty;

import io.netty.channel.ChannelHandler.Sharable;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/** Writes back what it is given, without a copy, and flushes once per read batch. */
@Sharable
final class EchoHandler extends ChannelInboundHandlerAdapter {
    private final Transport transport;

    EchoHandler(Transport transport) {
        this.transport = transport;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        var _ = context.write(bytes, context.voidPromise());
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        transport.flush(context);
    }
}
