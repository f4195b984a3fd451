package dev.stoa.data.text;

/** Input went past a stated limit, so the reading stops. */
public final class LimitException extends RuntimeException {
    private final Problem problem;

    public LimitException(SourceLocation place, String message) {
        super(message);
        this.problem = new Problem(place, message);
    }

    public Problem problem() {
        return problem;
    }
}
