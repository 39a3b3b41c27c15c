package echobench.load;

/**
 * All that one phase of load measured.
 *
 * @param histogramLog the text of an HdrHistogram log in nanoseconds, whose intervals add up to the result's latency
 */
public record Measurement(LoadResult result, LoadSeries series, String histogramLog) {}
