package dev.stoa.rpg.adventure;

import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Spot;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The layout of a snapshot.
 *
 * @param journal what a {@link SavedJournal} has written
 * @param mechanics the states of the mechanics of extensions, by id
 */
public record SavedAdventure(
        @Size(max = 3) List<Hero.Saved> heroes,
        @Range(min = 0) int stage,
        Optional<Area.Saved> area,
        Optional<Fight.Saved> fight,
        Optional<Spot> lair,
        List<Adventure.PerkOffer> offers,
        FightStatistics tally,
        Optional<Value> journal,
        Optional<Players.Saved> players,
        @OmitEmpty Map<String, Value> mechanics) {
    public static final int VERSION = 1;

    /** The fields of the journal that belong to no mechanic. */
    public record PartyNotes(
            @Range(min = -1000, max = 1000) int lives,
            @Size(max = 3) List<Integer> order) {}
}
