package echobench.suite.claims;

import static echobench.suite.claims.Evidence.BIO;
import static echobench.suite.claims.Evidence.REACTORS;
import static echobench.suite.claims.Hearing.show;

import echobench.suite.analysis.Spread;
import echobench.suite.claims.Evidence.Observed;
import echobench.suite.claims.Evidence.Selection;
import echobench.suite.stored.PhaseSeries;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The claims about one slow frame. Connection 0 sends it; every other connection is a bystander. */
final class StallClaims {
    static final String INLINE = "slow-frame";
    static final String OFFLOADED = "slow-frame-offloaded";

    /** Far above any hiccup of the host, and far below the slow frame's 3 s. */
    private static final long STALL_MICROS = 1_000_000;

    private StallClaims() {}

    static Ruling blockingStallsLoop(Evidence evidence) {
        Hearing hearing = new Hearing();
        for (String server :
                Stream.concat(REACTORS.stream(), Stream.of("reactor-single")).toList()) {
            Selection trials = evidence.of(INLINE, server);
            boolean exactly = trials.usable().stream()
                    .allMatch(one -> !stalled(one).isEmpty() && stalled(one).equals(onSlowThread(one)));
            hearing.testify(
                    server,
                    Support.of(exactly),
                    stalls(trials) + (exactly ? ", exactly" : ", which are not") + " those on the slow frame's loop");
        }
        Selection bio = evidence.of(INLINE, BIO);
        hearing.control(BIO, stalls(bio));
        return hearing.rule("A thread per connection")
                .unlessControlFailed(count(bio).most() > 0, "BIO's bystanders stalled too");
    }

    static Ruling offloadProtectsLoop(Evidence evidence) {
        Hearing hearing = new Hearing();
        boolean fullPoolStalls = false;
        boolean nothingToCure = false;
        for (String server : REACTORS) {
            Selection free = evidence.of(OFFLOADED, server).variant("pool-has-room");
            Selection full = evidence.of(OFFLOADED, server).variant("pool-full");
            Selection inline = evidence.of(INLINE, server);
            hearing.testify(
                    server,
                    Support.of(count(free).most() == 0),
                    stalls(free) + " while the pool had room; " + stalls(full) + " once it was full");
            hearing.control(server, stalls(inline));
            fullPoolStalls |= count(full).most() > 0;
            nothingToCure |= count(inline).least() == 0;
        }
        Ruling ruling = hearing.rule("The same frame without a pool")
                .unlessControlFailed(nothingToCure, "nobody stalled without a pool");
        return fullPoolStalls ? ruling.onlyIf("only while a pool thread is free") : ruling;
    }

    private static String stalls(Selection trials) {
        int bystanders = trials.usable().getFirst().load().connections().served() - 1;
        return show(count(trials), "") + " of " + bystanders + " bystanders stalled";
    }

    private static Spread count(Selection trials) {
        return trials.spread(one -> (double) stalled(one).size());
    }

    private static List<Integer> stalled(Observed one) {
        List<List<Long>> worst =
                one.present(one.series().load().perConnection()).worstMicros();
        return bystanders(worst.size(), i -> worst.get(i).stream().anyMatch(micros -> micros >= STALL_MICROS));
    }

    private static List<Integer> onSlowThread(Observed one) {
        PhaseSeries series = one.series();
        List<String> threads = one.present(series.connectionThreads());
        return bystanders(threads.size(), i -> threads.get(i).equals(threads.getFirst()));
    }

    private static List<Integer> bystanders(int connections, IntPredicate wanted) {
        return IntStream.range(1, connections).filter(wanted).boxed().toList();
    }
}
