package echobench.load;

import java.util.SplittableRandom;

/**
 * When each message of an open loop is meant to be sent: a pure function of its index and the seed, which never falls
 * as the index grows. Immutable.
 */
final class Schedule {
    /** Poisson gaps repeat after this many messages, so that any message's time is one look-up away. */
    private static final int POISSON_PERIOD = 1 << 18;

    private static final double NANOS_PER_SECOND = 1e9;

    /** Where each message of a period falls, in mean gaps from the period's start. The length is a power of two. */
    private final double[] places;

    private final long start;
    private final double gap;
    private final double burstGap;
    private final double burstFrom;
    private final double burstTo;

    private Schedule(double[] places, long start, double rate, double burstRate, long burstAt, long burstFor) {
        this.places = places;
        this.start = start;
        this.gap = NANOS_PER_SECOND / rate;
        this.burstGap = NANOS_PER_SECOND / burstRate;
        this.burstFrom = (burstAt - start) / gap;
        this.burstTo = burstFrom + burstFor / burstGap;
    }

    static Schedule constant(long start, double rate) {
        return new Schedule(new double[1], start, rate, rate, start, 0);
    }

    static Schedule of(LoadOptions options) {
        double[] places = options.arrivals() == LoadOptions.Arrivals.POISSON ? poisson(options.seed()) : new double[1];
        long start = -options.warmup().toNanos();
        double rate = options.rate().orElseThrow();
        return options.burst()
                .map(burst -> new Schedule(
                        places,
                        start,
                        rate,
                        burst.rate(),
                        burst.at().toNanos(),
                        burst.length().toNanos()))
                .orElseGet(() -> new Schedule(places, start, rate, rate, start, 0));
    }

    long time(long index) {
        int inPeriod = (int) index & (places.length - 1);
        double place = (double) (index - inPeriod) + places[inPeriod];
        double before = Math.min(place, burstFrom);
        double during = Math.max(Math.min(place, burstTo) - burstFrom, 0);
        double after = Math.max(place - burstTo, 0);
        return start + Math.round((before + after) * gap + during * burstGap);
    }

    /**
     * How many of the messages {@code first}, {@code first + stride} and so on come before a time. It takes the
     * logarithm of the distance from {@code atLeast}, a count that is known not to be too high.
     */
    long countBefore(long time, long first, long stride, long atLeast) {
        long count = atLeast;
        long step = 1;
        while (time(first + (count + step - 1) * stride) < time) {
            count += step;
            step *= 2;
        }
        for (step /= 2; step > 0; step /= 2) {
            if (time(first + (count + step - 1) * stride) < time) {
                count += step;
            }
        }
        return count;
    }

    /** Exponential gaps, scaled so that a whole period has exactly the mean rate. */
    private static double[] poisson(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] places = new double[POISSON_PERIOD];
        double sum = 0;
        for (int i = 0; i < places.length; i++) {
            places[i] = sum;
            sum += random.nextExponential();
        }
        for (int i = 0; i < places.length; i++) {
            places[i] *= places.length / sum;
        }
        return places;
    }
}
