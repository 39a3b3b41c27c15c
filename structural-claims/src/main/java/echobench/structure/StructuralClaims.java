package echobench.structure;

import static echobench.structure.Claim.onBoth;
import static echobench.structure.Setup.Placement.LOOP;
import static echobench.structure.Setup.Placement.PLAIN_POOL;

import echobench.cli.Refusal;
import java.io.IOException;
import java.util.List;

/** The structural claims, each with its experiment and its control. */
public final class StructuralClaims {
    private static final String ON_A_PLAIN_POOL = "Running the handler on a plain pool";

    private static final List<Claim> ALL = List.of(
            new Claim(
                    "boss-only-accepts",
                    "The boss group accepts; workers read, write and run handlers",
                    "No thread that accepts also reads, writes or runs a handler.",
                    onBoth(subject -> Ownership.bossOnlyAccepts(subject, 1)),
                    "One shared group",
                    onBoth(subject -> Ownership.bossOnlyAccepts(subject, 0))),
            new Claim(
                    "loop-one-thread",
                    "An event loop is carried by one thread",
                    "All events of a loop run on one thread, from the start of a run to its end.",
                    onBoth(subject -> Ownership.loopOneThread(subject, LOOP)),
                    ON_A_PLAIN_POOL,
                    onBoth(subject -> Ownership.loopOneThread(subject, PLAIN_POOL))),
            new Claim(
                    "loop-many-channels",
                    "One loop serves many channels",
                    "Four worker threads serve 1,000 open connections between them.",
                    onBoth(Ownership::loopManyChannels),
                    "A thread per connection",
                    () -> List.of(Ownership.loopManyChannels(new BioSubject()))),
            new Claim(
                    "channel-affinity",
                    "A channel stays on one loop for life",
                    "Each channel sees one thread, even across idle gaps.",
                    StructuralClaims::affinityWithBioLanes,
                    ON_A_PLAIN_POOL,
                    onBoth(subject -> Ownership.channelAffinity(subject, PLAIN_POOL))),
            new Claim(
                    "serial-order",
                    "Requests of a channel never overlap and keep their order, so its state needs no lock",
                    "Pipelined create, pay and query run one at a time and in order, and a plain counter loses nothing.",
                    onBoth(subject -> SerialOrder.run(subject, LOOP)),
                    ON_A_PLAIN_POOL,
                    onBoth(subject -> SerialOrder.run(subject, PLAIN_POOL))),
            new Claim(
                    "pipeline-no-hop",
                    "Passing through handlers switches no thread",
                    "A request stays on one thread from its read to its write, however many handlers it passes.",
                    onBoth(subject -> Ownership.pipelineNoHop(subject, LOOP)),
                    "A hand-off per handler",
                    onBoth(subject -> Ownership.pipelineNoHop(subject, PLAIN_POOL))),
            new Claim(
                    "tasks-on-loop",
                    "Submitted tasks run on the loop's thread, in order",
                    "Tasks submitted from outside during traffic all run on the loop's I/O thread, in the order given.",
                    onBoth(subject -> Submissions.tasks(subject, LOOP)),
                    "Submitting to a plain pool",
                    onBoth(subject -> Submissions.tasks(subject, PLAIN_POOL))),
            new Claim(
                    "timers-on-loop",
                    "Scheduled tasks run on the loop's thread, never early",
                    "Timers set during traffic all run on the loop's I/O thread, none before its delay is over.",
                    onBoth(subject -> Submissions.timers(subject, false)),
                    "A separate scheduler",
                    onBoth(subject -> Submissions.timers(subject, true))),
            new Claim(
                    "default-workers",
                    "Netty's default worker count is not the core count",
                    "Left to choose, Netty makes a number of loops other than the number of processors.",
                    () -> DefaultWorkers.run(false),
                    "An explicit count",
                    () -> DefaultWorkers.run(true)));

    private StructuralClaims() {}

    /** The claims in the order of the scorecard. */
    public static List<String> ids() {
        return ALL.stream().map(Claim::id).toList();
    }

    static Claim named(String id) {
        return ALL.stream()
                .filter(claim -> claim.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.wrongUsage(
                        "there is no structural claim '" + id + "'; they are " + String.join(", ", ids())));
    }

    private static List<Outcome> affinityWithBioLanes() throws IOException, InterruptedException {
        Outcome netty = Ownership.channelAffinity(new NettySubject(), LOOP);
        Outcome reactor = Ownership.channelAffinity(new ReactorSubject(), LOOP);
        return List.of(netty, reactor.with(Ownership.bioLanes()));
    }
}
