package dev.stoa.api.game;

/** An action was unknown or disabled. Nothing has changed and no turn has passed. */
public final class RefusedException extends RuntimeException {
    /**
     * Refuses an action.
     *
     * @param reason what the player reads
     */
    public RefusedException(String reason) {
        super(reason);
    }
}
