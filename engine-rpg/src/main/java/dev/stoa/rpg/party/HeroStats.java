package dev.stoa.rpg.party;

import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.HeroKind;

/** A hero's figures, with all that levels, potions and perks have added. */
public record HeroStats(
        @Range(min = 1, max = Amounts.TOP_LEVEL) int level,
        int experience,
        int health,
        int maxHealth,
        int magic,
        int maxMagic,
        int strength,
        int dexterity,
        @Range(min = 0) int agility) {
    static HeroStats atStart(HeroKind kind) {
        return new HeroStats(
                kind.level(),
                kind.experience(),
                kind.health(),
                kind.health(),
                kind.magic(),
                kind.magic(),
                kind.strength(),
                kind.dexterity(),
                kind.agility());
    }
}
