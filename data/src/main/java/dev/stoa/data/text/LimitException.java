package dev.stoa.data.text;

/** Input went past a stated limit, so the reading stops. */
public final class LimitException extends RuntimeException {
    private final Problem problem;

    public LimitException(SourceLocation location, String message) {
        super(message);
        this.problem = new Problem(location, message);
    }

    public Problem problem() {
        return problem;
    }
}
