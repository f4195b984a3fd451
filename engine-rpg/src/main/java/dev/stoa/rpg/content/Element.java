package dev.stoa.rpg.content;

import java.util.Locale;

/** The element of a spell, which decides how it weakens its target. */
public enum Element {
    ICE,
    FIRE,
    LIGHTNING;

    public Condition condition() {
        return switch (this) {
            case ICE -> Condition.CHILLED;
            case FIRE -> Condition.SCORCHED;
            case LIGHTNING -> Condition.PINNED;
        };
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
