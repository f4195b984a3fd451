package dev.stoa.rpg.content;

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
    VICTORY("After a win");

    private final String words;

    Moment(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
