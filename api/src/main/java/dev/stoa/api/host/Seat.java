package dev.stoa.api.host;

/**
 * A seat of a game, and who sits there.
 *
 * @param name the mode's name for it
 * @param player {@link #HUMAN}, or a bot's name
 * @since 1.1
 */
public record Seat(String name, String player) {
    /** The player of a seat that a person takes. */
    public static final String HUMAN = "human";

    /** {@return whether a person sits there} */
    public boolean isHuman() {
        return player.equals(HUMAN);
    }
}
