package echobench.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads counts, rates, times and sizes as people type them: {@code 2.5k}, {@code 50 us}, {@code 4KiB}. */
public final class Units {
    private static final Pattern QUANTITY = Pattern.compile("(\\d{1,18}(?:\\.\\d{1,18})?|\\.\\d{1,18})\\s*(\\p{L}*)");
    private static final Map<String, Long> COUNTS = Map.of("", 1L, "k", 1_000L, "m", 1_000_000L);
    private static final Map<String, Long> BYTES = Map.of("", 1L, "b", 1L, "kib", 1L << 10, "mib", 1L << 20);
    private static final Map<String, Long> NANOS = Map.of(
            "us", 1_000L,
            "µs", 1_000L,
            "ms", 1_000_000L,
            "s", 1_000_000_000L,
            "m", 60_000_000_000L,
            "h", 3_600_000_000_000L);
    private static final Duration LONGEST = Duration.ofDays(30);

    private Units() {}

    public static int count(String text) {
        return whole(text, scaled(text, COUNTS, "a count such as 500, 10k or 1.5M"));
    }

    public static double rate(String text) {
        return scaled(text, COUNTS, "a rate per second such as 0.5, 500 or 50k").doubleValue();
    }

    public static int bytes(String text) {
        return whole(text, scaled(text, BYTES, "a size in B, KiB or MiB, such as 64 or 4KiB"));
    }

    public static Duration duration(String text) {
        if (text.strip().equals("0")) {
            return Duration.ZERO;
        }
        BigDecimal nanos = scaled(text, NANOS, "a time in us, ms, s, m or h, such as 50us or 1.5s");
        if (nanos.compareTo(BigDecimal.valueOf(LONGEST.toNanos())) > 0) {
            throw new TypeConversionException("'" + text + "' is longer than " + LONGEST.toDays() + " days");
        }
        return Duration.ofNanos(nanos.setScale(0, RoundingMode.HALF_UP).longValue());
    }

    /** A time written so that {@link #duration} reads it back exactly. */
    public static String format(Duration time) {
        long nanos = time.toNanos();
        String unit = nanos == 0 || nanos >= NANOS.getOrDefault("s", 0L) ? "s" : nanos >= 1_000_000 ? "ms" : "us";
        int places = unit.equals("s") ? 9 : unit.equals("ms") ? 6 : 3;
        return BigDecimal.valueOf(nanos, places).stripTrailingZeros().toPlainString() + unit;
    }

    private static BigDecimal scaled(String text, Map<String, Long> units, String expected) {
        Matcher quantity = QUANTITY.matcher(text.strip());
        Long unit = quantity.matches() ? units.get(quantity.group(2).toLowerCase(Locale.ROOT)) : null;
        if (unit == null) {
            throw new TypeConversionException("'" + text + "' is not " + expected);
        }
        return new BigDecimal(quantity.group(1)).multiply(BigDecimal.valueOf(unit));
    }

    private static int whole(String text, BigDecimal value) {
        try {
            return value.intValueExact();
        } catch (ArithmeticException _) {
            throw new TypeConversionException("'" + text + "' is not a whole number up to " + Integer.MAX_VALUE);
        }
    }

    public static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return count(text);
        }
    }

    public static final class Rate implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return rate(text);
        }
    }

    public static final class Bytes implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return bytes(text);
        }
    }

    /** A time where a bare number means seconds, as in wrk2's {@code -d 30}. */
    public static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return duration(text.strip().matches("[\\d.]+") ? text + "s" : text);
        }
    }
}
