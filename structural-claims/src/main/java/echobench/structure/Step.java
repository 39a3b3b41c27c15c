package echobench.structure;

import echobench.api.Loop;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One handler of an experiment's pipeline, in terms that every subject can carry out.
 *
 * @param pool where it runs; none for wherever the pipeline calls it
 */
record Step(
        Trace trace,
        Trace.Kind kind,
        Consumer<Request> work,
        @Nullable Executor pool) {
    /** Notes the thread and does the work, then passes the request on. */
    void run(Request request, Loop loop, Runnable passOn) {
        Runnable handling = () -> {
            trace.saw(kind, request, loop);
            work.accept(request);
            passOn.run();
        };
        if (pool == null) {
            handling.run();
        } else {
            pool.execute(handling);
        }
    }
}
