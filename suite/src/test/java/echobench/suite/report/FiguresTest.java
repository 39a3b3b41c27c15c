package echobench.suite.report;

import static echobench.suite.stored.Phase.Kind.CAPACITY;
import static echobench.suite.stored.Phase.Kind.CLOSED_LOOP;
import static echobench.suite.stored.Phase.Kind.IDLE;
import static echobench.suite.stored.Phase.Kind.OPEN_LOOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import echobench.cli.Units;
import echobench.load.Verdict;
import echobench.suite.analysis.Answer;
import echobench.suite.analysis.Figure;
import echobench.suite.analysis.Figure.Standing;
import echobench.suite.analysis.MemorySlope;
import echobench.suite.analysis.Metric;
import echobench.suite.analysis.Results;
import echobench.suite.analysis.Sweep;
import echobench.suite.analysis.Unit;
import echobench.suite.analysis.Workload;
import echobench.suite.stored.Capacity;
import echobench.suite.stored.Phase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From stored readings whose right answer is known to figures, rankings and sentences. */
final class FiguresTest {
    private RunBuilder run;

    @BeforeEach
    void start(@TempDir Path folder) {
        run = new RunBuilder(folder);
    }

    @Test
    void percentilesComeFromTheMergedHistogramWithTheRepetitionsBesideThem() throws IOException {
        repeat("bio", OPEN_LOOP, (reading, micros) -> reading.nanos = Reading.flat(1_000, micros), 100, 200, 9_000);

        // A third of all messages took 9 ms: the median of the three p99s would be 200 µs, their mean 3.1 ms.
        assertThat(figure(Metric.P99).value()).isCloseTo(9_000, within(10.0));
        assertThat(figure(Metric.P50).value()).isCloseTo(200, within(1.0));
        assertThat(figure(Metric.P99).range()).matches("100 µs to 9(\\.01)? ms");
    }

    @ParameterizedTest
    @CsvSource({"FAILED, failed in 1 of 3", "INTERRUPTED, interrupted in 1 of 3"})
    void aBadRepetitionEntersNoFigure(Verdict verdict, String mark) throws IOException {
        repeat(
                "bio",
                OPEN_LOOP,
                (reading, micros) -> {
                    reading.nanos = Reading.flat(1_000, micros);
                    reading.cpuMicros = micros;
                    reading.verdict = micros > 1_000 ? verdict : Verdict.OK;
                },
                100,
                100,
                9_000);

        assertThat(figure(Metric.MAX).text()).isEqualTo("100 µs");
        assertThat(figure(Metric.CPU_PER_MESSAGE).spread().most()).isEqualTo(100);
        assertThat(figure(Metric.MAX).ranks()).isFalse();
        assertThat(workload().cells().getFirst().marks()).containsExactly(mark);
    }

    @Test
    void aMissingReadingIsNotZero() throws IOException {
        repeat("bio", OPEN_LOOP, (reading, micros) -> reading.cpuMicros = micros == 0 ? null : micros, 0, 0, 8);

        assertThat(figure(Metric.CPU_PER_MESSAGE).value()).isEqualTo(8);
        assertThat(workload().has(Metric.LIVE)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100 101 102 | OK                | 209 210 211 | OK                | Reactor ahead, 2×              | BEHIND BEST
            209 210 211 | OK                | 100 101 102 | OK                | bio ahead, 2×                  | BEST BEHIND
            100 101 102 | OK                | 105 106 107 | OK                | Too close to call              | TIE TIE
            100 101 205 | OK                | 200 210 220 | OK                | Too close to call              | TIE TIE
            100 101     | OK                | 209 210 211 | OK                | Too few repetitions to rank    | UNRANKED UNRANKED
            100 101 102 | OK                | 209 210 211 | GENERATOR_LIMITED | Reactor ahead, 2× or more      | BEHIND BEST
            209 210 211 | OK                | 100 101 102 | GENERATOR_LIMITED | Not decided: generator-limited | UNDECIDED UNDECIDED
            100 101 102 | GENERATOR_LIMITED | 209 210 211 | OK                | Not decided: generator-limited | UNDECIDED UNDECIDED
            """)
    void throughputIsRankedByTheOneRuleAndALowerBoundNeverLoses(
            String bio, Verdict bioVerdict, String reactor, Verdict reactorVerdict, String verdict, String standings)
            throws IOException {
        rates("bio", bioVerdict, bio);
        rates("reactor-multi", reactorVerdict, reactor);

        List<Figure> field = workload().figures(Metric.THROUGHPUT);
        assertThat(point(Metric.THROUGHPUT).verdict()).isEqualTo(verdict);
        assertThat(String.join(
                        " ",
                        field.stream()
                                .map(figure -> figure.standing(field).name())
                                .toList()))
                .isEqualTo(standings);
        assertThat(field.getLast().text().startsWith("at least")).isEqualTo(reactorVerdict != Verdict.OK);
    }

    @Test
    void theHeadlineSpeaksForTheFamilyOnlyIfEveryReactorWins() throws IOException {
        rates("bio", Verdict.OK, "100 101 102");
        rates("reactor-multi", Verdict.OK, "309 310 311");
        assertThat(answer().headline())
                .isEqualTo("At 10 connections, the Reactor beats a thread per connection on peak throughput.");

        rates("netty-nio", Verdict.OK, "100 101 102");
        assertThat(answer().headline()).doesNotContain("beats");
        assertThat(answer().lead()).contains("Only some Reactors are clearly ahead on peak throughput.");
        assertThat(point(Metric.THROUGHPUT).verdict()).isEqualTo("1 of 2 Reactors ahead, 3×");
    }

    @Test
    void latencyMeasuredByALateGeneratorIsNotRanked() throws IOException {
        repeat(
                "bio",
                OPEN_LOOP,
                (reading, micros) -> {
                    reading.nanos = Reading.flat(1_000, micros);
                    reading.verdict = Verdict.GENERATOR_LIMITED;
                },
                900,
                901,
                902);
        repeat("netty-nio", OPEN_LOOP, (reading, micros) -> reading.nanos = Reading.flat(1_000, micros), 50, 51, 52);

        assertThat(point(Metric.P99).verdict()).isEqualTo("Not decided: generator-limited");
        assertThat(figure(Metric.P99).standing(workload().figures(Metric.P99))).isEqualTo(Standing.UNRANKED);
    }

    @Test
    void aSearchThatHeldNoRateLosesAndOneThatFoundNoLimitReadsAtLeast() throws IOException {
        repeat("bio", CAPACITY, (reading, _) -> reading.capacity = new Capacity(1e4, null, false, List.of()), 1, 2, 3);
        repeat(
                "netty-nio",
                CAPACITY,
                (reading, rate) -> reading.capacity = new Capacity(1e4, rate, true, List.of()),
                5e4,
                6e4,
                7e4);

        assertThat(point(Metric.CAPACITY).sentence())
                .isEqualTo("No rate held for bio, against at least 60k msg/s for netty-nio.");
        assertThat(point(Metric.CAPACITY).verdict()).isEqualTo("Reactor ahead");
        assertThat(workload().figures(Metric.CPU_PER_MESSAGE)).hasSize(1);
    }

    @Test
    void memoryPerConnectionIsASlopeAndSweepsAreOrderedByQuantity() throws IOException {
        for (String connections : List.of("10k", "100", "2k")) {
            run.point = Map.of("connections", connections);
            repeat(
                    "bio",
                    IDLE,
                    (reading, each) -> {
                        reading.arguments.add("--connections=" + connections);
                        reading.rssBytes = (500 << 20) + (long) (each * Units.count(connections));
                    },
                    1_000,
                    2_048,
                    4_000);
        }

        Sweep sweep = Sweep.among(Results.read(run.save()).comparisons()).getFirst();
        Figure slope = MemorySlope.of(sweep, sweep.contenders().getFirst(), Metric.RESIDENT)
                .orElseThrow();
        assertThat(sweep.points()).extracting(sweep::value).containsExactly("100", "2k", "10k");
        assertThat(slope.value()).isCloseTo(2_048, within(1e-6));
        assertThat(slope.spread().most()).isCloseTo(4_000, within(1e-6));
    }

    /** The burst covers seconds 2 and 3; a 0 is an interval in which nothing came back. */
    @ParameterizedTest
    @CsvSource({
        "1 1 90 90 1 1 1 1 1, 0 µs",
        "1 1 90 90 90 50 1 1 1, 2 s",
        "1 1 90 90 1 50 1 1 1, 2 s",
        "1 1 90 90 0 0 0 1 1, 3 s",
        "1 1 90 90 90 1 1 1 9, 1 s",
        "1 1 900 2000 900 1 8 1 1, 1 s",
        "1 1 90 90 90 90 90 90 90, not within the window"
    })
    void recoveryEndsWhenP99IsBackAndStays(String p99Millis, String recovery) throws IOException {
        double[] millis = numbers(p99Millis);
        repeat(
                "bio",
                OPEN_LOOP,
                (reading, _) -> {
                    reading.arguments.addAll(
                            List.of("--rate=1k", "--burst-rate=9k", "--burst-at=2s", "--burst-for=2s"));
                    reading.seconds = millis.length;
                    reading.p99MicrosAt = second -> millis[(int) second] * 1e3;
                },
                1,
                2,
                3);

        assertThat(figure(Metric.RECOVERY).text()).isEqualTo(recovery);
        run.report();
        assertThat(run.file("report.html")).contains(recovery).doesNotContain("NaN%");
    }

    @Test
    void twoPhasesOfOneNameAreNotRepetitions() throws IOException {
        run.trial("mine", "bio", null, 1, List.of(new Reading("load", OPEN_LOOP), new Reading("load", OPEN_LOOP)));

        assertThat(Results.read(run.save()).comparisons())
                .extracting(Workload::title)
                .containsExactly("mine / load", "mine / load 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TIME  | 999.7     | 1 ms
            TIME  | 12.34     | 12.3 µs
            BYTES | 859832320 | 820 MiB
            RATE  | 1234567   | 1.23M msg/s
            COUNT | 10013     | 10,013
            SHARE | 0.0512    | 5.1%
            """)
    void readingsAreWrittenInTheirUnits(Unit unit, double reading, String text) {
        assertThat(unit.format(reading)).isEqualTo(text);
    }

    private void rates(String server, Verdict verdict, String rates) throws IOException {
        repeat(
                server,
                CLOSED_LOOP,
                (reading, rate) -> {
                    reading.rate = rate;
                    reading.verdict = verdict;
                },
                numbers(rates));
    }

    private static double[] numbers(String words) {
        return Arrays.stream(words.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    private void repeat(String server, Phase.Kind kind, BiConsumer<Reading, Double> set, double... values)
            throws IOException {
        for (int index = 0; index < values.length; index++) {
            Reading reading = new Reading("load", kind);
            set.accept(reading, values[index]);
            run.trial("mine", server, null, index + 1, List.of(reading));
        }
    }

    private Workload workload() throws IOException {
        return Results.read(run.save()).comparisons().getFirst();
    }

    private Figure figure(Metric metric) throws IOException {
        return workload().figures(metric).getFirst();
    }

    private Answer answer() throws IOException {
        return Answer.of(Results.read(run.save()));
    }

    private Answer.Point point(Metric metric) throws IOException {
        return answer().points().stream()
                .filter(point -> point.metric() == metric)
                .findFirst()
                .orElseThrow();
    }
}
