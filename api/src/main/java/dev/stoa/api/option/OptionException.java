package dev.stoa.api.option;

/** An option has a value that cannot be played. A mode may throw it while it is being wired. */
public final class OptionException extends RuntimeException {
    /**
     * Refuses a value.
     *
     * @param sentence what is wrong and what to do; the player sees it as it is
     */
    public OptionException(String sentence) {
        super(sentence);
    }
}
