package echobench.load;

import java.util.Locale;

/** Numbers as the generator's reasons, progress and summary show them. */
final class Figures {
    private Figures() {}

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String rate(double perSecond) {
        return String.format(Locale.ROOT, perSecond < 1 ? "%.3f" : perSecond < 100 ? "%.1f" : "%,.0f", perSecond);
    }

    static String micros(double micros) {
        if (micros < 1e3) {
            return String.format(Locale.ROOT, "%.1f us", micros);
        }
        return micros < 1e6
                ? String.format(Locale.ROOT, "%.2f ms", micros / 1e3)
                : String.format(Locale.ROOT, "%.2f s", micros / 1e6);
    }
}
