package echobench.load;

import static echobench.load.KnownServer.ECHO;
import static echobench.load.KnownServer.frames;
import static echobench.load.KnownServer.taking;
import static echobench.load.Loads.assertAllEchoed;
import static echobench.load.Loads.measure;
import static echobench.load.Loads.result;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Correct servers whose latency or capacity is known. */
class KnownAnswerTest {
    @ParameterizedTest
    @ValueSource(strings = {"", " -t 3", " --size 8", " --size 61 --active 4 -t 2", " --warmup 100ms"})
    void aConstantRateSchedulesExactlyItsMessages(String more) throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            LoadResult result = result(server, "-c10 -R1k -d 300ms" + more);
            assertAllEchoed(result);
            assertThat(result.messages().scheduled()).isEqualTo(300);
            assertThat(result.connections()).isEqualTo(new LoadResult.Connections(10, 10, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-R 2k --arrivals poisson -t 2", "--pipeline 5 -t 2", "--size 1MiB --pipeline 3"})
    void everyKindOfLoadIsEchoed(String load) throws IOException {
        try (KnownServer server = new KnownServer(frames((frame, _, out) -> out.write(frame)))) {
            assertAllEchoed(result(server, "-c 5 -d 300ms " + load));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size 60000 -R 100", "--size 16MiB -R 4", "--size 16MiB"})
    void largeMessagesAreReadWhileTheyAreWritten(String load) throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            assertAllEchoed(result(server, "-c 2 -d 300ms --timeout 30 " + load));
        }
    }

    @Test
    void aFixedDelayIsMeasuredAndMessagesInFlightAtTheEndAreDrained() throws IOException {
        try (KnownServer server = KnownServer.delaying(400)) {
            Measurement measurement = measure(server, "-c 4 -R 100 -d 1s --interval 500ms");
            LoadResult result = measurement.result();
            assertAllEchoed(result);
            assertThat(result.verdict()).isEqualTo(Verdict.OK);
            assertThat(result.latencyMicros().p50()).isBetween(400_000.0, 600_000.0);
            assertThat(result.rate().achieved()).isLessThanOrEqualTo(60);
            List<LoadSeries.Interval> intervals = measurement.series().intervals();
            assertThat(intervals).extracting(LoadSeries.Interval::drain).containsExactly(false, false, true);
            assertThat(intervals.getLast().completed()).isGreaterThanOrEqualTo(40);
        }
    }

    @Test
    void aFreezeDelaysEveryMessageThatWasMeantForIt() throws IOException {
        KnownServer.Session freezing = frames((frame, index, out) -> {
            Thread.sleep(index == 100 ? 1_000 : 0);
            out.write(frame);
        });
        try (KnownServer server = new KnownServer(freezing)) {
            LoadResult result = result(server, "-c 1 -R 500 -d 2s");
            assertAllEchoed(result);
            // Half the messages wait evenly between 0 and 1 s. A generator that waited too would show one slow message.
            assertThat(result.latencyMicros().p90()).isBetween(780_000.0, 1_300_000.0);
            assertThat(result.sendLagMicros().p90()).isLessThan(400_000);
        }
    }

    @Test
    void repliesSlowerThanTheTimeoutStayInThePercentiles() throws IOException {
        try (KnownServer server = KnownServer.delaying(700)) {
            LoadResult result = result(server, "-c 2 -R 100 -d 1500ms --timeout 500ms");
            assertThat(result.messages().completed()).isGreaterThan(75);
            assertThat(result.messages().unanswered()).isPositive();
            assertThat(result.latencyMicros().p50()).isGreaterThanOrEqualTo(700_000);
            assertThat(result.verdict()).isEqualTo(Verdict.OVERLOADED);
        }
    }

    @Test
    void aBacklogIsOverloadEvenIfItDrainsAfterTheWindow() throws IOException {
        try (KnownServer server = new KnownServer(taking(10))) {
            LoadResult result = result(server, "-c 1 -R 200 -d 1s --timeout 30");
            assertAllEchoed(result);
            assertThat(result.verdict()).isEqualTo(Verdict.OVERLOADED);
            assertThat(result.rate().achieved()).isLessThanOrEqualTo(100);
            assertThat(result.reasons().getFirst()).matches("achieved .* of a target of 200 messages a second");
        }
    }

    @Test
    void aBacklogOfHalfABillionIsAccountedForAndBlamedOnTheServer() throws IOException {
        try (KnownServer server = new KnownServer(taking(10))) {
            LoadResult result = result(server, "-c 4 -R 500M -d 1s --timeout 500ms");
            assertThat(result.messages().scheduled()).isEqualTo(500_000_000);
            assertThat(result.messages().unsent()).isGreaterThan(490_000_000);
            assertThat(result.latencyMicros().p50()).isBetween(990_000.0, 1_500_000.0);
            assertThat(result.verdict()).isEqualTo(Verdict.OVERLOADED);
        }
    }

    @Test
    void aClosedLoopFollowsASlowServer() throws IOException {
        try (KnownServer server = new KnownServer(taking(100))) {
            LoadResult result = result(server, "-c 2 --pipeline 3 -d 600ms");
            assertThat(result.verdict()).isEqualTo(Verdict.OK);
            assertThat(result.rate().target()).isNull();
            assertThat(result.rate().achieved()).isLessThanOrEqualTo(20);
            assertThat(result.latencyMicros().p90()).isGreaterThanOrEqualTo(300_000);
            assertThat(result.sendLagMicros()).isNull();
        }
    }

    @Test
    void aConnectionThatStallsInTheWarmUpOfAClosedLoopIsNotOk() throws IOException {
        KnownServer.Session stalling = (socket, number) -> frames((frame, index, out) -> {
                    if (number > 0 || index == 0) {
                        out.write(frame);
                    }
                })
                .serve(socket, number);
        try (KnownServer server = new KnownServer(stalling)) {
            LoadResult result = result(server, "-c 2 --warmup 300ms -d 100ms --timeout 500ms");
            assertThat(result.verdict()).isEqualTo(Verdict.OVERLOADED);
            assertThat(result.reasons()).contains("1 of the connections never finished their warm-up messages");
        }
    }

    @Test
    void aRateBeyondTheGeneratorIsNotBlamedOnAPerfectEcho() throws IOException {
        Target mirror = new Target("mirror", List.of(Dialer.mirror()));
        LoadResult result = measure(mirror, "-c 100 -R 500M -d 1s --timeout 1", new Watcher() {}, new AtomicBoolean())
                .result();
        assertThat(result.verdict()).as("%s", result).isEqualTo(Verdict.GENERATOR_LIMITED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-t 1", "-t 4"})
    void aRateBelowTheConnectionsAndThreadsIsKept(String threads) throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            LoadResult result = result(server, "-R 1 -c 10 -d 1500ms --timeout 1 " + threads);
            assertAllEchoed(result);
            assertThat(result.messages().scheduled()).isEqualTo(2);
            assertThat(result.generatorBusy()).isLessThan(0.5);
        }
    }

    @Test
    void pacingIsFinerThanAMillisecond() throws IOException {
        try (KnownServer server = new KnownServer(ECHO)) {
            // Waking on whole milliseconds would put the median lag near 500 us.
            Measurement measurement = measure(server, "-c 2 -R 317 -d 1s --warmup 200ms");
            assertThat(HistogramLog.total(measurement.histogramLog()).getMinValue())
                    .isLessThan(1_000_000);
            assertThat(measurement.result().sendLagMicros().p50()).isLessThan(400);
        }
    }

    @Test
    void aBurstThatOutrunsTheServerIsOverloadThoughItRecovers() throws IOException {
        try (KnownServer server = new KnownServer(taking(5))) {
            LoadResult result = result(server, "-c 1 -R 10 -d 2s --burst-rate 600 --burst-at 300ms --burst-for 300ms");
            assertAllEchoed(result);
            assertThat(result.messages().scheduled()).isEqualTo(17 + 180);
            assertThat(result.rate().target()).isEqualTo(98.5);
            assertThat(result.verdict()).isEqualTo(Verdict.OVERLOADED);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-R 70", "-R 70 -t 2", "--pipeline 2"})
    void theSlowFrameShowsOnConnectionZeroAtItsTime(String load) throws IOException {
        AtomicInteger slowFrames = new AtomicInteger();
        AtomicInteger slowPort = new AtomicInteger();
        KnownServer.Session session = (socket, number) -> frames((frame, _, out) -> {
                    if (frame[4] != 0) {
                        slowFrames.addAndGet(frame[4]);
                        slowPort.set(socket.getPort());
                        Thread.sleep(400);
                    }
                    out.write(frame);
                })
                .serve(socket, number);
        try (KnownServer server = new KnownServer(session)) {
            Measurement measurement =
                    measure(server, "-c 5 -d 800ms --slow-frame-at 410ms --per-connection --interval 400ms " + load);
            LoadSeries.PerConnection traced = measurement.series().perConnection();
            assertThat(slowFrames).hasValue(1);
            assertThat(traced.localPorts()).doesNotHaveDuplicates().hasSize(5).startsWith(slowPort.get());
            assertThat(traced.worstMicros().getFirst().get(1)).isGreaterThanOrEqualTo(400_000);
            assertThat(traced.worstMicros())
                    .allSatisfy(row -> assertThat(row.getFirst()).isBetween(1L, 399_999L));
        }
    }
}
