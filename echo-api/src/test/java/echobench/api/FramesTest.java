package echobench.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FramesTest {
    @ParameterizedTest
    @CsvSource({"0, true", "100, true", "101, false", "-1, false", "-2147483648, false", "2147483647, false"})
    void aPayloadMayBeFromEmptyToTheLimit(int payloadBytes, boolean valid) {
        assertThat(Frames.isValid(payloadBytes, 100)).isEqualTo(valid);
    }
}
