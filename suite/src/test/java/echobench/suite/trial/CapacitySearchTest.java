package echobench.suite.trial;

import static org.assertj.core.api.Assertions.assertThat;

import echobench.load.Verdict;
import echobench.suite.stored.Capacity;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CapacitySearchTest {
    private static final double PEAK = 100_000;

    @Property(seed = "1")
    void findsTheLimitThoughAnyOneStepLies(
            @ForAll @IntRange(min = 5_000, max = 1_000_000) int limit, @ForAll @IntRange(max = 14) int lyingStep) {
        Capacity found =
                search((step, rate) -> (rate <= limit) != (step == lyingStep) ? Verdict.OK : Verdict.OVERLOADED);

        assertThat(found.rate()).isBetween(limit / CapacitySearch.RESOLUTION, (double) limit);
        assertThat(found.atLeast()).isFalse();
        assertThat(found.steps())
                .filteredOn(step -> step.held() && step.rate() == found.rate())
                .hasSizeGreaterThan(1);
    }

    @Test
    void aLimitOfTheGeneratorReadsAtLeast() {
        Capacity found = search((_, rate) -> rate <= 90_000 ? Verdict.OK : Verdict.GENERATOR_LIMITED);

        assertThat(found.rate()).isBetween(85_000.0, 90_000.0);
        assertThat(found.atLeast()).isTrue();
    }

    @Property(seed = "1")
    void oneStallOfTheGeneratorDoesNotMakeALimitAtLeast(@ForAll @IntRange(max = 10) int stalledStep) {
        Capacity found = search((step, rate) ->
                step == stalledStep ? Verdict.GENERATOR_LIMITED : rate <= 90_000 ? Verdict.OK : Verdict.OVERLOADED);

        assertThat(found.atLeast()).isFalse();
    }

    @Test
    void aServerThatHoldsNothingHasNoCapacity() {
        Capacity found = search((_, _) -> Verdict.OVERLOADED);

        assertThat(found.rate()).isNull();
        assertThat(found.steps()).hasSizeLessThan(12);
    }

    @Test
    void aSearchThatFindsNoLimitEnds() {
        assertThat(search((_, _) -> Verdict.OK)).matches(Capacity::atLeast).matches(found -> found.rate() <= 1e9);
    }

    @Test
    void aRateIsNotHeldUnlessItsP99IsUnderTheTarget() {
        CapacitySearch search = new CapacitySearch(PEAK, 10_000);

        assertThat(search.observe(1_000, Verdict.OK, 9_999.0)).isTrue();
        assertThat(search.observe(2_000, Verdict.OK, 10_000.0)).isFalse();
        assertThat(search.observe(3_000, Verdict.OK, null)).isFalse();
    }

    private static Capacity search(BiFunction<Integer, Double, Verdict> server) {
        CapacitySearch search = new CapacitySearch(PEAK, 10_000);
        int step = 0;
        for (OptionalDouble rate = search.next(); rate.isPresent(); rate = search.next()) {
            search.observe(rate.getAsDouble(), server.apply(step++, rate.getAsDouble()), 100.0);
        }
        return search.result();
    }
}
