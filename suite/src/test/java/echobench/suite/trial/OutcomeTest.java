package echobench.suite.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import echobench.api.serve.ProcessSample;
import echobench.linux.Resources;
import echobench.load.LoadResult;
import echobench.load.LoadSeries;
import echobench.load.Measurement;
import echobench.load.Percentiles;
import echobench.load.Verdict;
import echobench.suite.plan.PhasePlan;
import echobench.suite.stored.Phase;
import echobench.suite.stored.PhaseSeries.Reading;
import echobench.suite.stored.RunFolder;
import echobench.suite.stored.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomeTest {
    @TempDir
    Path folder;

    @Test
    void figuresCoverTheWindowAlone() throws IOException {
        ServerProcess process = store(
                        50_000,
                        0.2,
                        sample(10, 12, new Resources(7_000_000, 900)),
                        sample(11, 30, null),
                        sample(12, 20, new Resources(8_000_000, 200_900)))
                .serverProcess();

        assertThat(process.cpuCores()).isEqualTo(0.5);
        assertThat(process.cpuMicrosPerMessage()).isEqualTo(10);
        assertThat(process.contextSwitches()).isEqualTo(200_000);
        assertThat(process.contextSwitchesPerMessage()).isEqualTo(2);
        assertThat(process.peakThreads()).isEqualTo(30);
        assertThat(process.gcMillis()).isEqualTo(6);
    }

    @Test
    void anIntervalWithoutUsageHasTheRateAroundIt() throws IOException {
        Phase phase = store(
                1, 0, sample(0, 5, new Resources(0, 0)), sample(1, 6, null), sample(2, 7, new Resources(500_000, 10)));

        assertThat(new RunFolder(folder).series(phase).orElseThrow().server())
                .extracting(Reading::endSeconds, Reading::threads, Reading::cpuCores, Reading::gcMillis)
                .containsExactly(tuple(1.0, 6, 0.25, 3L), tuple(2.0, 7, 0.25, 3L));
    }

    @Test
    void withoutMessagesTheCostOfOneIsMissingNotZero() throws IOException {
        assertThat(store(0, 0, busy(0.1)).serverProcess().cpuMicrosPerMessage()).isNull();
    }

    @Test
    void samplesThatDoNotSpanTheWindowGiveNoFigures() throws IOException {
        assertThat(store(1_000, 0, sample(5, 9, new Resources(0, 0)), sample(5.01, 9, new Resources(9_000, 1)))
                        .serverProcess())
                .isNull();
    }

    @Test
    void aClosedLoopIsGeneratorLimitedOnlyIfTheGeneratorIsBusyAndTheServerIsNot() throws IOException {
        assertThat(store(1_000, 0.99, busy(0.7)).load().verdict()).isEqualTo(Verdict.GENERATOR_LIMITED);
        assertThat(store(1_000, 0.99, busy(0.995)).verdict()).isEqualTo(Verdict.OK);
        assertThat(store(1_000, 0.5, busy(0.7)).verdict()).isEqualTo(Verdict.OK);
    }

    @Test
    void aMissedTargetIsTheServersOnlyIfTheGeneratorHadRoom() {
        assertThat(step(20_000, 10, 0.5, 0.8)).isEqualTo(Verdict.OK);
        assertThat(step(20_000, 10, 0.99, 0.8)).isEqualTo(Verdict.GENERATOR_LIMITED);
        assertThat(step(20_000, 15_000, 0.5, 0.8)).isEqualTo(Verdict.GENERATOR_LIMITED);
        assertThat(step(5_000, 4_000, 0.99, 0.8)).isEqualTo(Verdict.OK);
    }

    /** An open loop, judged against a p99 of 10 ms. */
    private static Verdict step(double p99, double lagP99, double generatorBusy, double serverBusy) {
        LoadResult load = new LoadResult(
                1,
                Verdict.OK,
                List.of(),
                new LoadResult.Connections(1, 1, 0),
                new LoadResult.Messages(0, 0, 0, 0, 0),
                new LoadResult.Rate(1.0, 1),
                new Percentiles(0, 0, p99, p99, p99),
                new Percentiles(0, 0, lagP99, lagP99, lagP99),
                false,
                2,
                0,
                generatorBusy,
                false,
                null,
                null);
        Outcome outcome = Outcome.of(new Measurement(load, new LoadSeries(List.of(), null), ""), 0, null);
        outcome.addServer(List.of(busy(serverBusy)), 1);
        return outcome.verdictAgainst(10_000);
    }

    private static ProcessSample[] busy(double share) {
        return new ProcessSample[] {
            sample(0, 9, new Resources(0, 0)), sample(2, 9, new Resources((long) (share * 2e6), 0))
        };
    }

    private static ProcessSample sample(double second, int threads, Resources usage) {
        return new ProcessSample(
                (long) (second * 1e9), threads, 1 << 20, 1 << 30, usage, 0, Math.round(second) * 3, 0, 0, 0);
    }

    /** A closed loop of two seconds. */
    private Phase store(double rate, double generatorBusy, ProcessSample... samples) throws IOException {
        LoadResult load = new LoadResult(
                1,
                Verdict.OK,
                List.of(),
                new LoadResult.Connections(1, 1, 0),
                new LoadResult.Messages(0, 0, 0, 0, 0),
                new LoadResult.Rate(null, rate),
                null,
                null,
                true,
                2,
                0,
                generatorBusy,
                false,
                null,
                null);
        Outcome outcome = Outcome.of(new Measurement(load, new LoadSeries(List.of(), null), ""), 0, null);
        outcome.addServer(List.of(samples), 1);
        return outcome.store(
                new PhasePlan("p", Phase.Kind.CLOSED_LOOP, true, Map.of(), List.of(), 4, 2, null),
                new RunFolder(folder),
                "p");
    }
}
