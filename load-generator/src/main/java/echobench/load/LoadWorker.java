package echobench.load;

import echobench.child.Json;
import echobench.child.ParentLink;
import echobench.cli.Commands;
import echobench.cli.Refusal;
import echobench.load.LoadEvent.Kind;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The generator as a child of the suite: runs one phase for each {@link LoadRequest}, and answers with
 * {@link LoadEvent}s. The link's thread takes requests; the main thread runs them.
 */
public final class LoadWorker implements Watcher {
    private record Job(String target, List<String> arguments, AtomicBoolean stop) {}

    private final ParentLink link = new ParentLink();
    private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();

    /** The link's thread owns it. Each job has a flag of its own, so a stop that comes too late hits no later one. */
    private AtomicBoolean stopLatest = new AtomicBoolean();

    private long windowNanos;

    private LoadWorker() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        new LoadWorker().serve();
    }

    private void serve() throws IOException, InterruptedException {
        link.listen(LoadRequest.class, this::take);
        // Jackson's first use of a type is slow, and must not fall in a window.
        Json.MAPPER.readValue(Json.MAPPER.writeValueAsString(new LoadRequest("", List.of())), LoadRequest.class);
        Json.MAPPER.writeValueAsString(new LoadEvent(Kind.RESULT, null, Rehearsal.perform(), null));
        link.send(LoadEvent.of(Kind.READY));
        try (Generator generator = new Generator()) {
            while (true) {
                link.send(run(generator, jobs.take()));
            }
        }
    }

    private void take(LoadRequest request) {
        if (request.target() == null) {
            stopLatest.set(true);
        } else {
            stopLatest = new AtomicBoolean();
            jobs.add(new Job(request.target(), request.arguments(), stopLatest));
        }
    }

    private LoadEvent run(Generator generator, Job job) {
        try {
            LoadOptions options = LoadOptions.parse(job.arguments());
            windowNanos = options.duration().toNanos();
            Generator.requireDescriptors(options);
            return new LoadEvent(
                    Kind.RESULT, null, generator.run(Target.resolve(job.target()), options, this, job.stop()), null);
        } catch (Refusal refusal) {
            return new LoadEvent(Kind.REFUSED, null, null, refusal.getMessage());
        } catch (IOException failure) {
            return new LoadEvent(Kind.REFUSED, null, null, Commands.describe(failure));
        }
    }

    @Override
    public void connecting(int served) {
        link.send(LoadEvent.of(Kind.ALIVE));
    }

    @Override
    public void loading(long nanos, long echoes) {
        if (nanos < 0 || nanos > windowNanos) {
            link.send(LoadEvent.of(Kind.ALIVE));
        }
    }

    @Override
    public void windowAhead(long opensAt) {
        link.send(new LoadEvent(Kind.WINDOW_AHEAD, opensAt - System.nanoTime(), null, null));
    }
}
