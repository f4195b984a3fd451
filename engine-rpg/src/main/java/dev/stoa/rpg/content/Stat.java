package dev.stoa.rpg.content;

import java.util.Locale;

/** What a potion or a perk can add to. */
public enum Stat {
    HEALTH,
    MAGIC,
    STRENGTH,
    DEXTERITY,
    AGILITY;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
