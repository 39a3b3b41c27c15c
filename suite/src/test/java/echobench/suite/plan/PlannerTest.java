package echobench.suite.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echobench.load.LoadOptions;
import echobench.suite.claims.Claims;
import echobench.suite.plan.TrialPlan.Configuration;
import echobench.suite.scenario.Scenario;
import echobench.suite.scenario.Scenarios;
import echobench.suite.scenario.Settings;
import echobench.suite.stored.Phase.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlannerTest {
    private static final List<String> THREE = List.of("bio", "reactor-single", "netty-nio");

    @TempDir
    Path folder;

    @Test
    void everyServerTakesOneTurnInEachRepetitionInAnOrderThatTheSeedFixes() throws IOException {
        List<String> order = servers(plan("c10k", Map.of(), 7));

        assertThat(order)
                .hasSize(9)
                .isEqualTo(servers(plan("c10k", Map.of(), 7)))
                .isNotEqualTo(servers(plan("c10k", Map.of(), 8)));
        for (int i = 0; i < 9; i += 3) {
            assertThat(order.subList(i, i + 3)).containsExactlyInAnyOrderElementsOf(THREE);
        }
    }

    @Test
    void everyBuiltInLoadWarmsUpForFourSecondsAndIsMeasuredForThree() throws IOException {
        List<Scenario> comparisons = new ArrayList<>();
        for (String name : Scenarios.BUILT_IN) {
            comparisons.add(Scenarios.named(name));
        }
        List<Scenario> experiments = Claims.ids().stream()
                .flatMap(id -> Claims.scenariosFor(id, 2).stream())
                .distinct()
                .map(Scenarios::experiment)
                .toList();
        PlanRequest request = request(Map.of(), 1, List.of());
        Plan plan = new Planner()
                .compare(comparisons, request)
                .experiment(experiments, request)
                .plan(List.of(), null);

        assertThat(plan.trials().stream()
                        .flatMap(trial -> trial.configuration().phases().stream())
                        .filter(phase -> phase.measured() && phase.kind() != Kind.IDLE)
                        .distinct())
                .isNotEmpty()
                .allSatisfy(phase -> {
                    assertThat(phase.warmedSeconds()).isGreaterThanOrEqualTo(4);
                    assertThat(phase.arguments())
                            .anyMatch(argument -> argument.matches("--duration=([3-9](\\.\\d)?)s"));
                });
    }

    @Test
    void anOverrideChangesOnlyThePhasesThatItFits() throws IOException {
        List<LoadOptions> loads = phases(plan(
                        "c10k",
                        Map.of("connections", "2000", "rate", "5k", "active", "100", "pipeline", "4", "duration", "9s"),
                        1))
                .stream()
                .map(phase -> LoadOptions.parse(phase.arguments()))
                .toList();

        assertThat(loads).map(LoadOptions::connections).containsOnly(2000);
        assertThat(loads).map(LoadOptions::active).containsExactly(0, 100, 100, 100);
        assertThat(loads).map(load -> load.rate().orElse(0)).containsExactly(0.0, 0.0, 5000.0, 0.0);
        assertThat(loads).map(LoadOptions::pipeline).containsExactly(1, 4, 1, 4);
        assertThat(loads)
                .map(load -> load.duration().equals(Duration.ofSeconds(9)))
                .containsExactly(true, false, true, true);
    }

    @Test
    void anOverrideEndsTheSweepOfItsOptionAndARateOpensAClosedLoop() throws IOException {
        assertThat(phases(plan("few-busy", Map.of("connections", "5", "rate", "1k"), 1)))
                .singleElement()
                .satisfies(phase -> assertThat(phase.arguments()).contains("--connections=5", "--rate=1k"))
                .returns(Kind.OPEN_LOOP, PhasePlan::kind);
    }

    @Test
    void anOverrideThatFitsNowhereIsRefused() {
        assertThatThrownBy(() -> plan("few-busy", Map.of("arrivals", "poisson"), 1))
                .hasMessageStartingWith("--arrivals fits no phase");
    }

    @Test
    void p99RetargetsASearchOrAddsOne() throws IOException {
        assertThat(phases(plan("capacity-cpu", Map.of("p99", "2ms"), 1)))
                .singleElement()
                .returns(2000.0, phase -> phase.search().p99TargetMicros());
        assertThat(phases(plan("c10k", Map.of("p99", "2ms"), 1)))
                .map(PhasePlan::kind)
                .containsExactly(Kind.IDLE, Kind.CLOSED_LOOP, Kind.OPEN_LOOP, Kind.CLOSED_LOOP, Kind.CAPACITY);
    }

    @Test
    void aServerRunsOnceForVariantsThatDifferOnlyInOptionsThatItLacks() throws IOException {
        List<Configuration> all = configurations(plan("blocking-work", Map.of(), 1));

        assertThat(all)
                .map(Configuration::label)
                .containsExactlyInAnyOrder(
                        "bio",
                        "reactor-single inline",
                        "reactor-single offloaded",
                        "netty-nio inline",
                        "netty-nio offloaded");
        assertThat(all)
                .filteredOn(one -> one.server().equals("bio"))
                .singleElement()
                .satisfies(bio -> {
                    assertThat(bio.optionsNotTaken()).containsExactly("--offload");
                    assertThat(bio.serverArguments()).containsExactly("--protocol=framed", "--work=sleep:2ms");
                });
    }

    @Test
    void anOverrideThatWouldEraseAVariantOrChangeOnlyAWarmUpIsRefused() {
        assertThatThrownBy(() -> plan("blocking-work", Map.of("offload", "8"), 1))
                .hasMessageContaining("its variants differ in offload");
        assertThatThrownBy(() -> plan("mostly-idle", Map.of("pipeline", "8"), 1))
                .hasMessageContaining("fits no phase");
        assertThatThrownBy(() -> plan(file("{pipeline: 4, phases: [{rate: 1k}, {rate: 2k}]}"), Map.of(), 1))
                .hasMessageContaining("cannot go with --rate");
    }

    @Test
    void aSweepNeverGoesBackToFewerConnectionsInOneServer() throws IOException {
        assertThat(phases(plan(file("sweep: {connections: [10k, 100]}"), Map.of(), 1)))
                .map(PhasePlan::label)
                .containsExactly("load connections=100", "load connections=10k");
        assertThat(configurations(plan(
                        file("{sweep: {connections: [1k, 10k]}, phases: [{active: 0}, {rate: 1k}]}"), Map.of(), 1)))
                .hasSize(6)
                .allSatisfy(one -> assertThat(one.phases())
                        .allMatch(phase -> phase.arguments()
                                .contains("--connections=" + one.point().get("connections"))));
    }

    @Test
    void aSearchAddedAfterAnIdlePhaseKeepsItsConnections() throws IOException {
        assertThat(phases(plan("connection-memory", Map.of("p99", "2ms"), 1))
                        .getLast()
                        .arguments())
                .contains("--connections=10k", "--duration=3s");
    }

    @Test
    void aChosenCollectorReplacesTheDefaultOne() throws IOException {
        Plan plan = plan(file("sweep: {jvm-arg: [-XX:+UseZGC, -Xmx1g]}"), Map.of(), 1);

        assertThat(configurations(plan))
                .hasSize(6)
                .allSatisfy(one -> assertThat(one.jvmArguments())
                        .filteredOn(argument -> argument.endsWith("GC"))
                        .containsExactly(one.point().containsValue("-Xmx1g") ? "-XX:+UseParallelGC" : "-XX:+UseZGC"));
    }

    @Test
    void aCombinationThatMakesNoSenseIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> plan("mostly-idle", Map.of("connections", "500"), 1))
                .hasMessageStartingWith("scenario mostly-idle: phase warm-up: --active must be from 0 to 500");
        assertThatThrownBy(() -> plan(file("work: sleep:1ms"), Map.of(), 1))
                .hasMessageContainingAll("mine.yaml", "needs --protocol framed");
        assertThatThrownBy(() -> plan(file("{protocol: framed, max-frame: 1KiB, size: 2KiB}"), Map.of(), 1))
                .hasMessageContaining("does not fit --max-frame");
        assertThatThrownBy(() -> plan(file("{rate: 1k, pipeline: 4}"), Map.of(), 1))
                .hasMessageContaining("cannot go with --rate");
        assertThatThrownBy(() -> plan(file("{rate: 1k, p99: 4ms}"), Map.of(), 1))
                .hasMessageContaining("searches for the rate");
    }

    @Test
    void aPlanTooLargeToBeMeantIsRefusedWithItsSize() {
        String values =
                IntStream.range(100, 1100).mapToObj(String::valueOf).collect(Collectors.joining(", ", "[", "]"));

        assertThatThrownBy(() -> plan(
                        file("sweep: {size: " + values + ", connections: " + values + ", workers: " + values + "}"),
                        Map.of(),
                        1))
                .hasMessageStartingWith("the plan has 9,000,000,000 measurements");
        assertThatThrownBy(() -> plan("c10k", Map.of("duration", "10h"), 1))
                .hasMessageStartingWith("the plan would take 270 hours");
    }

    @Test
    void theManualsExampleIsAValidScenario() throws IOException {
        String manual = Files.readString(Path.of("../docs/scenarios.md"));
        String example = manual.substring(
                manual.indexOf("```yaml") + "```yaml".length(), manual.indexOf("```", manual.indexOf("```yaml") + 1));

        assertThat(configurations(plan(file(example), Map.of(), 1)))
                .hasSize(6)
                .allMatch(one -> one.phases().size() == 4);
    }

    private String file(String yaml) throws IOException {
        return Files.writeString(folder.resolve("mine.yaml"), yaml).toString();
    }

    private static Plan plan(String scenario, Map<String, String> overrides, long seed) throws IOException {
        return new Planner()
                .compare(List.of(Scenarios.named(scenario)), request(overrides, seed, THREE))
                .plan(List.of(), null);
    }

    private static PlanRequest request(Map<String, String> overrides, long seed, List<String> servers) {
        return new PlanRequest(Profile.STANDARD, seed, servers, null, new Settings(overrides, Map.of(), List.of()), 1);
    }

    private static List<String> servers(Plan plan) {
        return plan.trials().stream()
                .map(trial -> trial.configuration().server())
                .toList();
    }

    private static List<Configuration> configurations(Plan plan) {
        return plan.trials().stream().map(TrialPlan::configuration).distinct().toList();
    }

    private static List<PhasePlan> phases(Plan plan) {
        return plan.trials().getFirst().configuration().phases();
    }
}
