package dev.stoa.rpg.content;

import dev.stoa.rpg.spi.Effect;

/** A point in a fight at which a fighter's triggers go off. Packs write the constants' names. */
public enum Moment {
    START("As a fight starts"),
    ROUND("As a round starts"),
    ATTACK("When an attack lands"),
    CAST("When a spell lands"),
    HIT("When any blow lands"),
    STRUCK("On being hit"),
    GUARD("On guarding"),
    FELL("On felling a foe"),
    FAINT("On fainting"),
    VICTORY("After a win"),
    FOE_GUARD("When a foe guards"),
    SIGNAL("On a signal");

    private final String words;

    Moment(String words) {
        this.words = words;
    }

    /** What a description calls the target of its effects. */
    String target() {
        return switch (this) {
            case STRUCK, FAINT -> "the attacker";
            case START, ROUND, GUARD -> "the first foe";
            default -> Effect.Aim.TARGET.description();
        };
    }

    public String words() {
        return words;
    }

    /** Whether it comes for a whole side at once, and not through one fighter's deed. */
    public boolean isShared() {
        return this == START || this == ROUND || this == VICTORY;
    }
}
