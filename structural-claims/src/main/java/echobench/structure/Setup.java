package echobench.structure;

import java.util.function.Consumer;

/**
 * The shape of a server for one experiment.
 *
 * @param bosses 0 for one group that both accepts and serves
 * @param handlers how many business handlers stand between the decoder and the writer
 * @param work what each of them does
 */
record Setup(int bosses, int workers, int handlers, Placement placement, Consumer<Request> work) {
    /** Where business handlers run. */
    enum Placement {
        LOOP,
        /** Each request is a task of its own on an ordinary thread pool. */
        PLAIN_POOL
    }

    static Setup of(int workers, Placement placement) {
        return new Setup(1, workers, 1, placement, _ -> {});
    }

    Setup withBosses(int count) {
        return new Setup(count, workers, handlers, placement, work);
    }

    Setup withHandlers(int count) {
        return new Setup(bosses, workers, count, placement, work);
    }

    Setup withWork(Consumer<Request> newWork) {
        return new Setup(bosses, workers, handlers, placement, newWork);
    }
}
