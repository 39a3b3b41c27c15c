package echobench.api;

/** Burns CPU time. */
final class Spinner {
    /** Two readings of the clock lie tens of nanoseconds apart, unless the thread lost its CPU between them. */
    private static final long LONGEST_STEP_NANOS = 5_000;

    private Spinner() {}

    /**
     * Spins until this thread has run for the given time. Spinning until a wall-clock deadline would let a hundred
     * threads on one core all finish in the time of one, and so flatter whichever server has the most threads.
     */
    static void burn(long nanos) {
        long previous = System.nanoTime();
        for (long left = nanos; left > 0 && !Thread.currentThread().isInterrupted(); ) {
            long now = System.nanoTime();
            left -= Math.min(now - previous, LONGEST_STEP_NANOS);
            previous = now;
        }
    }
}
