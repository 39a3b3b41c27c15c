package echobench.structure;

import static org.assertj.core.api.Assertions.assertThat;

import echobench.child.Json;
import echobench.cli.Refusal;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimTest {
    @ParameterizedTest
    @CsvSource({
        "true,  true,  false, false, CONFIRMED,    false",
        "true,  true,  false, true,  NOT_TESTABLE, true",
        "true,  true,  true,  true,  NOT_TESTABLE, true",
        "true,  false, false, false, CONDITIONAL,  true",
        "false, false, false, false, REFUTED,      true"
    })
    void isConfirmedOnlyIfItHoldsEverywhereAndEveryControlBreaksIt(
            boolean onA, boolean onB, boolean controlOnA, boolean controlOnB, ClaimVerdict verdict, boolean broken)
            throws InterruptedException {
        Finding finding = test(showing(onA, onB), showing(controlOnA, controlOnB));

        assertThat(finding.verdict()).isEqualTo(verdict);
        assertThat(finding.broken()).isEqualTo(broken);
    }

    @Test
    void aLimitOfTheHostIsNotABrokenClaim() throws InterruptedException {
        Finding finding = test(
                () -> {
                    throw Refusal.couldNotRun("too few descriptors");
                },
                showing(false, false));

        assertThat(finding)
                .extracting(Finding::verdict, Finding::broken, Finding::condition)
                .containsExactly(ClaimVerdict.NOT_TESTABLE, false, "too few descriptors");
    }

    @Test
    void aControlThatDoesNotFinishConfirmsNothing() throws InterruptedException {
        Finding finding = test(showing(true, true), () -> {
            throw new IOException("no reply");
        });

        assertThat(finding)
                .extracting(Finding::verdict, Finding::broken)
                .containsExactly(ClaimVerdict.NOT_TESTABLE, true);
    }

    @Test
    void verdictsAreStoredAsTheyAreShown() {
        assertThat(Json.MAPPER.writeValueAsString(ClaimVerdict.NOT_TESTABLE)).isEqualTo("\"not-testable\"");
        assertThat(Json.MAPPER.readValue("\"not-testable\"", ClaimVerdict.class))
                .isEqualTo(ClaimVerdict.NOT_TESTABLE);
    }

    private static Finding test(Claim.Run experiment, Claim.Run control) throws InterruptedException {
        return new Claim("id", "claim", "prediction", experiment, "The control", control).test();
    }

    private static Claim.Run showing(boolean holdsOnA, boolean holdsOnB) {
        return () -> List.of(Outcome.of("A", holdsOnA, "seen"), Outcome.of("B", holdsOnB, "seen"));
    }
}
