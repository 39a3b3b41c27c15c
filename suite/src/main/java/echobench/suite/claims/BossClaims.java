package echobench.suite.claims;

import static echobench.suite.claims.Evidence.REACTORS;
import static echobench.suite.claims.Hearing.show;

import echobench.structure.ClaimVerdict;
import echobench.suite.analysis.Spread;
import echobench.suite.claims.Evidence.Observed;
import echobench.suite.claims.Evidence.Selection;
import java.util.Map;

/** The claims about who accepts during a connect storm. */
final class BossClaims {
    static final String STORM = "connect-storm";
    static final String MORE_BOSSES = "more-bosses";

    private BossClaims() {}

    static Ruling bossShieldsIo(Evidence evidence) {
        Hearing hearing = new Hearing();
        for (String server : REACTORS) {
            Spread with =
                    evidence.of(STORM, server).at("bosses", "1").onSchedule().spread(BossClaims::establishedP99);
            Spread without =
                    evidence.of(STORM, server).at("bosses", "0").onSchedule().spread(BossClaims::establishedP99);
            hearing.testify(
                    server, Support.above(without, with), "p99 of established connections " + show(with, " us"));
            hearing.control(server, show(without, " us"));
        }
        Ruling ruling = hearing.rule("No boss, so the workers accept");
        return evidence.serverCpus() == 1 && ruling.verdict() == ClaimVerdict.REFUTED
                ? ruling.as(ClaimVerdict.REFUTED, "with one server CPU, which boss and worker share")
                : ruling;
    }

    static Ruling moreBosses(Evidence evidence) {
        Hearing hearing = new Hearing();
        boolean socketsSpread = true;
        for (String server : REACTORS) {
            Selection one = evidence.of(STORM, server).at("bosses", "1");
            Selection shared = evidence.of(MORE_BOSSES, server).variant("one-socket");
            Selection two = shared.at("bosses", "2");
            Selection four = shared.at("bosses", "4");
            Selection sockets = evidence.of(MORE_BOSSES, server).variant("socket-per-boss");
            // A thread that accepts nothing cannot have helped, whatever noise does to the latencies.
            Support helps = acceptors(two).most() > 1 || acceptors(four).most() > 1
                    ? Support.above(one.spread(BossClaims::firstEchoP99), four.spread(BossClaims::firstEchoP99))
                    : Support.NO;
            hearing.testify(
                    server,
                    helps,
                    "of 1, 2 and 4 bosses, " + show(acceptors(one), "") + ", " + show(acceptors(two), "") + " and "
                            + show(acceptors(four), "") + " accepted; p99 to first echo " + firstEcho(one)
                            + " with 1 and "
                            + firstEcho(four) + " with 4");
            hearing.control(
                    server,
                    show(acceptors(sockets), "") + " accepted, the busiest "
                            + show(sockets.spread(BossClaims::busiestPercent), "%") + " of all; p99 to first echo "
                            + firstEcho(sockets));
            socketsSpread &= acceptors(sockets).least() > 1;
        }
        Ruling ruling = hearing.rule("4 bosses with SO_REUSEPORT")
                .unlessControlFailed(!socketsSpread, "accepts did not spread over several sockets");
        return ruling.verdict() == ClaimVerdict.REFUTED
                ? ruling.as(ClaimVerdict.REFUTED, "on one listening socket; SO_REUSEPORT does spread the accepts")
                : ruling;
    }

    private static Spread acceptors(Selection trials) {
        return trials.spread(one -> (double) accepts(one).size());
    }

    private static double busiestPercent(Observed one) {
        var counts = accepts(one).values().stream().mapToLong(Long::longValue).summaryStatistics();
        return 100.0 * counts.getMax() / counts.getSum();
    }

    private static Map<String, Long> accepts(Observed one) {
        return one.present(one.process().acceptsByThread());
    }

    private static String firstEcho(Selection trials) {
        return show(trials.spread(BossClaims::firstEchoP99), " us");
    }

    private static double firstEchoP99(Observed one) {
        return one.present(one.present(one.load().storm()).firstEchoMicros()).p99();
    }

    private static double establishedP99(Observed one) {
        return one.present(one.load().latencyMicros()).p99();
    }
}
