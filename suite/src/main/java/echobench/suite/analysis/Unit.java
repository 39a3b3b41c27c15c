package echobench.suite.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** How a kind of reading is written, in a sentence and on an axis. */
public enum Unit {
    TIME("µs", "ms", 1e3),
    CPU_TIME("µs", "µs", 1),
    BYTES("bytes", "MiB", 1 << 20),
    RATE("msg/s", "thousand msg/s", 1e3),
    COUNT("count", "count", 1),
    CORES("cores", "cores", 1),
    SHARE("share", "%", 0.01);

    private final String stored;
    private final String axis;
    private final double perAxisUnit;

    Unit(String stored, String axis, double perAxisUnit) {
        this.stored = stored;
        this.axis = axis;
        this.perAxisUnit = perAxisUnit;
    }

    /** The unit of the raw reading. */
    public String stored() {
        return stored;
    }

    public String axis() {
        return axis;
    }

    public double onAxis(double reading) {
        return reading / perAxisUnit;
    }

    public String format(double reading) {
        if (reading == Double.POSITIVE_INFINITY) {
            return "not within the window";
        }
        return switch (this) {
            case TIME, CPU_TIME -> scaled(reading, 1000, " µs", " ms", " s");
            case BYTES -> scaled(reading, 1024, " B", " KiB", " MiB", " GiB", " TiB");
            case RATE -> scaled(reading, 1000, " msg/s", "k msg/s", "M msg/s");
            case COUNT -> number(reading);
            case CORES -> number(Math.round(reading * 1000) / 1000.0) + " cores";
            case SHARE -> number(Math.round(reading * 1000) / 10.0) + "%";
        };
    }

    /** Both ends of a range, with their unit written once where they share it. */
    public String format(double least, double most) {
        String from = format(least);
        String to = format(most);
        if (from.equals(to)) {
            return to;
        }
        int space = from.indexOf(' ');
        return (space > 0 && to.endsWith(from.substring(space)) ? from.substring(0, space) : from) + " to " + to;
    }

    /** Three significant digits, or the whole number if that is longer. */
    public static String number(double value) {
        return Math.abs(value) >= 100
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    private static String scaled(double reading, int step, String... names) {
        double value = reading;
        int name = 0;
        while (Math.abs(value) >= step - 0.5 && name < names.length - 1) {
            value /= step;
            name++;
        }
        return number(value) + names[name];
    }
}
