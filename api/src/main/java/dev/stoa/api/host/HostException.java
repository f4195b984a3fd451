package dev.stoa.api.host;

/** The host could not do something: a save is damaged, a file is locked, or a mode threw. */
public final class HostException extends RuntimeException {
    /**
     * Reports a failure.
     *
     * @param sentence what happened, where, and what to do
     */
    public HostException(String sentence) {
        super(sentence);
    }

    /**
     * Reports a failure with its cause, which only {@code --debug} shows.
     *
     * @param sentence what happened, where, and what to do
     * @param cause what was thrown
     */
    public HostException(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
