package echobench.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echobench.child.ChildFailure;
import echobench.child.ChildProcess;
import echobench.child.JavaCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StructuralClaimsTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("echobench.structure.StructuralClaims#ids")
    void theClaimHoldsAndItsControlBreaksIt(String id) throws InterruptedException {
        Finding finding = StructuralClaims.named(id).test();

        assertThat(finding.verdict()).as("%s", finding).isEqualTo(ClaimVerdict.CONFIRMED);
        assertThat(finding.observation()).contains("Netty", "Reactor");
    }

    @Test
    void aPlainPoolBreaksEveryPartOfTheOrderingClaims() throws IOException {
        Subject subject = new ReactorSubject();

        assertThat(SerialOrder.run(subject, Setup.Placement.PLAIN_POOL).seen())
                .doesNotContain(" 0 overlapped", " 0 finished", "reached 600");
        assertThat(Submissions.tasks(subject, Setup.Placement.PLAIN_POOL).seen())
                .startsWith("0 of")
                .doesNotContain(" 0 ran out of turn");
    }

    @Test
    void theChildSendsAFindingForEachIdWithLanesForAffinity() throws Exception {
        try (ChildProcess child = fork("channel-affinity", "boss-only-accepts")) {
            Finding affinity = child.receive(Finding.class, PATIENCE);
            Finding boss = child.receive(Finding.class, PATIENCE);

            assertThat(affinity.lanes())
                    .extracting(Lanes::subject)
                    .containsExactly("Netty", "Reactor", "BIO", "Plain pool");
            assertThat(affinity.lanes()).allSatisfy(lanes -> {
                assertThat(lanes.events()).hasSizeBetween(16, 200);
                assertThat(lanes.events()).extracting(Lanes.Event::kind).containsOnly("accept", "read");
            });
            assertThat(boss.id()).isEqualTo("boss-only-accepts");
            assertThat(boss.lanes()).isEmpty();
        }
    }

    @Test
    void theChildRefusesAnUnknownIdBeforeRunningAny() throws Exception {
        try (ChildProcess child = fork("serial-order", "serial-odrer")) {
            assertThatThrownBy(() -> child.receive(Finding.class, PATIENCE))
                    .isInstanceOf(ChildFailure.class)
                    .hasMessageContaining("no structural claim 'serial-odrer'");
        }
    }

    private ChildProcess fork(String... ids) throws IOException {
        JavaCommand command = new JavaCommand(List.of(), List.of(), StructureMain.class, List.of(ids));
        return ChildProcess.start("the experiments", command, folder.resolve("log"));
    }
}
