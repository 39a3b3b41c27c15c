package echobench.structure;

import echobench.child.ParentLink;

/** The child process that runs the structural experiments named by its arguments and sends a finding for each. */
public final class StructureMain {
    private StructureMain() {}

    public static void main(String[] ids) {
        new ParentLink().listen(Object.class, _ -> {});
        throw new UnsupportedOperationException("the structural experiments are not built yet");
    }
}
