package echobench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest {
    @ParameterizedTest
    @CsvSource({"500,500", "10k,10000", "10K,10000", "2.5k,2500", "1.5M,1500000", "1m,1000000", "' 3 k ',3000"})
    void readsCounts(String text, int count) {
        assertThat(Units.count(text)).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({"64,64", "64B,64", "4KiB,4096", "0.5 kib,512", "16MiB,16777216"})
    void readsSizes(String text, int bytes) {
        assertThat(Units.bytes(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({"0,PT0S", "50us,PT0.00005S", "1.5ms,PT0.0015S", "3S,PT3S", ".5m,PT30S", "2h,PT2H"})
    void readsTimes(String text, Duration time) {
        assertThat(Units.duration(text)).isEqualTo(time);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1.5", "10,000", "1e3", "3000M", "ten"})
    void refusesWhatIsNotACount(String text) {
        assertThatThrownBy(() -> Units.count(text)).hasMessageContaining("'" + text + "'");
    }

    @Test
    void refusesToGuessAUnit() {
        assertThatThrownBy(() -> Units.bytes("4KB")).hasMessageContaining("KiB");
        assertThatThrownBy(() -> Units.duration("10")).hasMessageContaining("us, ms, s");
        assertThat(new Units.Seconds().convert("10")).isEqualTo(Duration.ofSeconds(10));
    }

    @Property(seed = "1")
    void aFormattedTimeReadsBackExactly(@ForAll @LongRange(max = 86_400_000_000_000L) long nanos) {
        assertThat(Units.duration(Units.format(Duration.ofNanos(nanos)))).isEqualTo(Duration.ofNanos(nanos));
    }
}
