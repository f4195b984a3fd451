package dev.stoa.rpg.adventure;

import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Spot;
import java.util.List;
import java.util.Optional;

/** The layout of a snapshot. */
public record SavedAdventure(
        @Size(max = 3) List<Hero.Saved> heroes,
        @Range(min = 0) int stage,
        Optional<Area.Saved> area,
        Optional<Fight.Saved> fight,
        Optional<Spot> lair,
        List<Adventure.PerkOffer> offers,
        FightStatistics tally,
        Optional<Journal.Saved> journal,
        Optional<Players.Saved> players) {
    public static final int VERSION = 1;
}
