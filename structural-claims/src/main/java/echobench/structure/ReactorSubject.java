package echobench.structure;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.ServerOptions;
import echobench.reactor.EventLoop;
import echobench.reactor.FrameDecoder;
import echobench.reactor.Handler;
import echobench.reactor.Pipeline;
import echobench.reactor.ReactorServer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The hand-written Reactor. */
final class ReactorSubject implements Subject {
    @Override
    public String name() {
        return "Reactor";
    }

    @Override
    public EchoServer start(Setup setup, List<Step> steps, Trace trace) throws IOException {
        ConnectionObserver observer = new ConnectionObserver() {
            @Override
            public void accepted() {
                trace.sawAccept();
            }
        };
        ServerOptions options = ServerOptions.parse("--bosses=" + setup.bosses(), "--workers=" + setup.workers());
        return ReactorServer.start(options, observer, loop -> handlers(loop, steps, trace));
    }

    private static List<Handler> handlers(EventLoop loop, List<Step> steps, Trace trace) {
        List<Handler> handlers = new ArrayList<>();
        handlers.add(new FrameDecoder(Request.PAYLOAD_BYTES, loop.buffers()));
        for (Step step : steps) {
            handlers.add((frame, rest) -> {
                Request request = Request.of(frame);
                step.run(request, loop, () -> {
                    if (step.pool() == null) {
                        rest.read(frame);
                    } else {
                        rest.channel().runInLoop(() -> resume(request, rest));
                    }
                });
            });
        }
        handlers.add((frame, rest) -> {
            trace.saw(Trace.Kind.WRITE, Request.of(frame), loop);
            rest.read(frame);
        });
        return handlers;
    }

    /** The frame's loan has ended by now, so it is built again. */
    private static void resume(Request request, Pipeline rest) {
        rest.read(ByteBuffer.wrap(request.frame()));
        rest.readComplete();
    }
}
