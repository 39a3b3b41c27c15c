package echobench.load;

import echobench.cli.Refusal;

/** The generator as a child of the suite. */
public final class LoadWorker {
    private LoadWorker() {}

    public static void main(String[] arguments) {
        throw Refusal.couldNotRun("this build has no load engine");
    }
}
