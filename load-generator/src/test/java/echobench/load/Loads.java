package echobench.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.HdrHistogram.Histogram;

/** Runs phases, and checks on each what must hold of any measurement. */
final class Loads {
    private Loads() {}

    static LoadOptions options(String arguments) {
        return LoadOptions.parse(
                List.of((arguments.contains("--warmup") ? arguments : arguments + " --warmup 0").split(" ")));
    }

    static LoadResult result(KnownServer server, String arguments) throws IOException {
        return measure(server, arguments).result();
    }

    static Measurement measure(KnownServer server, String arguments) throws IOException {
        return measure(Target.resolve(server.target()), arguments, new Watcher() {}, new AtomicBoolean());
    }

    static Measurement measure(Target target, String arguments, Watcher watcher, AtomicBoolean stop)
            throws IOException {
        try (Generator generator = new Generator()) {
            return consistent(generator.run(target, options(arguments), watcher, stop));
        }
    }

    static Watcher onOpening(Runnable action) {
        return new Watcher() {
            @Override
            public void loading(long nanos, long echoes) {
                if (nanos == 0) {
                    action.run();
                }
            }
        };
    }

    static Measurement consistent(Measurement measurement) {
        LoadResult result = measurement.result();
        LoadResult.Messages messages = result.messages();
        assertThat(messages.completed() + messages.corrupt() + messages.unanswered() + messages.unsent())
                .isEqualTo(messages.scheduled());
        Histogram logged = HistogramLog.total(measurement.histogramLog());
        assertThat(logged.getTotalCount()).isEqualTo(messages.scheduled() - messages.corrupt());
        assertThat(Percentiles.ofAny(logged)).isEqualTo(result.latencyMicros());
        assertThat(result.reasons().isEmpty()).isEqualTo(result.verdict() == Verdict.OK);
        assertThat(result.generatorBusy()).isBetween(0.0, 1.0);
        return measurement;
    }

    /** The rules for the other verdicts depend on how busy the host is, so they are tested apart, on fixed figures. */
    static void assertAllEchoed(LoadResult result) {
        assertThat(result.verdict()).as("%s", result).isNotIn(Verdict.FAILED, Verdict.INTERRUPTED);
        assertThat(result.messages().completed())
                .isPositive()
                .isEqualTo(result.messages().scheduled());
    }
}
