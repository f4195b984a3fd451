package dev.stoa.api.internal.match;

/**
 * Who has a seat of a match on a server.
 *
 * @param name the name of the player or the bot; empty for a seat that is open to anyone
 */
public record SeatHolder(String seat, Kind kind, String name) {
    /** What a player gives as a seat's player, to leave it open to anyone. */
    public static final String ANYONE = "open";

    /** How a seat is held. */
    public enum Kind {
        PLAYER,
        BOT,
        /** Anyone may take it. */
        OPEN,
        /** It is kept for one player, who has not taken it yet. */
        RESERVED
    }

    public boolean isVacant() {
        return kind == Kind.OPEN || kind == Kind.RESERVED;
    }

    public boolean isHeldBy(String player) {
        return kind == Kind.PLAYER && name.equals(player);
    }

    public boolean isReservedFor(String player) {
        return kind == Kind.RESERVED && name.equals(player);
    }

    public boolean isOpenTo(String player) {
        return kind == Kind.OPEN || isReservedFor(player);
    }

    /** Such as {@code ann}, {@code greedy (bot)} or {@code open}. */
    public String describe() {
        return switch (kind) {
            case PLAYER -> name;
            case BOT -> name + " (bot)";
            case OPEN -> ANYONE;
            case RESERVED -> "kept for " + name;
        };
    }

    /** The name of the player or the bot that sits there, or {@link #ANYONE} while nobody does. */
    public String occupant() {
        return isVacant() ? ANYONE : name;
    }
}
