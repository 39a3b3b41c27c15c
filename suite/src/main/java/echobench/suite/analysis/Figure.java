package echobench.suite.analysis;

import java.util.List;

/**
 * One number of the report.
 *
 * @param value a percentile of the merged histogram, or else the median of the repetitions
 * @param atLeast the server's own limit lies somewhere above, so this figure can win but never lose
 * @param comparable false where the figure says more about the generator than about the server
 */
public record Figure(
        Contender contender, Metric metric, double value, Spread spread, boolean atLeast, boolean comparable) {

    /** Where a figure stands among its rivals. */
    public enum Standing {
        BEST,
        /** None is clearly better, but it does not lead alone. */
        TIE,
        /** None is clearly better, but one of the leaders is only a lower bound, or could not be ranked. */
        UNDECIDED,
        BEHIND,
        UNRANKED
    }

    public boolean ranks() {
        return comparable && spread.ranks();
    }

    public boolean beats(Figure other) {
        if (!comparable || !other.comparable || other.atLeast) {
            return false;
        }
        return metric.unit() == Unit.RATE ? spread.isClearlyAbove(other.spread) : other.spread.isClearlyAbove(spread);
    }

    /** Its standing in a field that includes it. */
    public Standing standing(List<Figure> field) {
        if (!ranks() || field.stream().filter(Figure::ranks).count() < 2) {
            return Standing.UNRANKED;
        }
        if (isBeatenIn(field)) {
            return Standing.BEHIND;
        }
        List<Figure> leaders =
                field.stream().filter(figure -> !figure.isBeatenIn(field)).toList();
        if (leaders.size() == 1) {
            return Standing.BEST;
        }
        return leaders.stream().allMatch(leader -> leader.ranks() && !leader.atLeast)
                ? Standing.TIE
                : Standing.UNDECIDED;
    }

    public String text() {
        if (metric == Metric.CAPACITY && value == 0) {
            return atLeast ? "not found" : "no rate held";
        }
        return (atLeast ? "at least " : "") + metric.unit().format(value);
    }

    /** The lowest and highest repetition; empty if there is only one, or if all read the same. */
    public String range() {
        String range = metric.unit().format(spread.least(), spread.most());
        return range.equals(metric.unit().format(value)) ? "" : range;
    }

    private boolean isBeatenIn(List<Figure> field) {
        return field.stream().anyMatch(rival -> rival.beats(this));
    }
}
