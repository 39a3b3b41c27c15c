package echobench.structure;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What one run showed on one subject.
 *
 * @param holds whether the claim held in it
 * @param seen the counts behind that
 */
record Outcome(String subject, boolean holds, String seen, List<Lanes> lanes) {
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    static Outcome of(String subject, boolean holds, String format, Object... counts) {
        return new Outcome(subject, holds, String.format(Locale.ROOT, format, counts), List.of());
    }

    Outcome with(Lanes more) {
        return new Outcome(
                subject,
                holds,
                seen,
                Stream.concat(lanes.stream(), Stream.of(more)).toList());
    }
}
