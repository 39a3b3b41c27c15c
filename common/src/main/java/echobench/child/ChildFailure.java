package echobench.child;

/** A child process that ended, fell silent or spoke nonsense. The message says which, in words for the user. */
public final class ChildFailure extends Exception {
    private static final long serialVersionUID = 1;

    public ChildFailure(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
