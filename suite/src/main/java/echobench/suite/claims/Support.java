package echobench.suite.claims;

import echobench.suite.analysis.Spread;

/** What one server's figures say to a claim. */
enum Support {
    YES,
    NO,
    /** The repetitions are too few, or scatter too widely, to say. */
    UNCLEAR;

    static Support of(boolean holds) {
        return holds ? YES : NO;
    }

    /** Whether one figure is above another. It is not, if even its best repetition would make no clear difference. */
    static Support above(Spread high, Spread low) {
        if (high.isClearlyAbove(low)) {
            return YES;
        }
        return high.ranks() && low.ranks() && high.most() < low.least() * Spread.MARGIN ? NO : UNCLEAR;
    }

    Support or(Support other) {
        return this == YES || other == YES ? YES : this == NO ? other : UNCLEAR;
    }

    Support and(Support other) {
        return this == NO || other == NO ? NO : this == YES ? other : UNCLEAR;
    }
}
