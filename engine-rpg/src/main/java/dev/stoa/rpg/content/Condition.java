package dev.stoa.rpg.content;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A passing state of a fighter. Its amount is a percentage. */
public enum Condition {
    /** Deals less damage, and is not empowered. */
    CHILLED,
    /** Has less defence, and shields nobody. */
    SCORCHED,
    /** Dodges less, and is not evasive. */
    PINNED,
    /** Loses its turn. */
    STUNNED,
    /** Loses a share of its full health after each round. */
    POISONED,
    /** Takes more damage. */
    EXPOSED,
    /** Takes less damage. */
    GUARDING,
    /** Its allies take less damage. */
    SHIELDING,
    /** Adds to its chance to dodge. */
    EVASIVE,
    /** Deals more damage. */
    EMPOWERED,
    /** Draws the moves that monsters aim at one hero. */
    TAUNTING;

    public boolean harmful() {
        return compareTo(EXPOSED) <= 0;
    }

    /** The condition that suspends this one, if any does. */
    public @Nullable Condition counter() {
        return switch (this) {
            case EMPOWERED -> CHILLED;
            case SHIELDING -> SCORCHED;
            case EVASIVE -> PINNED;
            default -> null;
        };
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
