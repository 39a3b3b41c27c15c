package echobench.netty;

import echobench.api.Frames;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.ChannelInputShutdownReadComplete;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import org.jspecify.annotations.Nullable;

/** Netty's decoder, for which a bad header is the end of the input. The connection's loop owns it. */
final class FrameDecoder extends LengthFieldBasedFrameDecoder {
    private boolean ended;

    FrameDecoder(int maxPayloadBytes) {
        super(Frames.HEADER_BYTES + maxPayloadBytes, 0, Frames.HEADER_BYTES);
    }

    @Override
    protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf bytes) throws Exception {
        if (!ended) {
            try {
                return super.decode(context, bytes);
            } catch (TooLongFrameException _) {
                // Netty reads the length as unsigned, so a negative one is too long as well.
                ended = true;
                context.fireUserEventTriggered(ChannelInputShutdownReadComplete.INSTANCE);
            }
        }
        bytes.skipBytes(bytes.readableBytes());
        return null;
    }

    /**
     * The inherited method drops a partial frame when the client half-closes. The native transports report that at once,
     * even while reading is paused and the rest of the frame is still in the socket.
     */
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        context.fireUserEventTriggered(event);
    }

    /** The inherited method asks for another read whenever one ends inside a frame, which would undo a pause. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        discardSomeReadBytes();
        context.fireChannelReadComplete();
    }
}
