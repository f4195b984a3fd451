package dev.stoa.rpg.adventure;

import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.party.Purses;
import java.util.List;

/**
 * All that stays the same through the games of one wiring.
 *
 * @param gifts relics that the party holds from the start
 * @param practice whether the party has gifts or a later start, so that the game earns no score and opens no tier
 * @param players how many share the party
 */
public record Setup(
        Scenario scenario,
        Difficulty difficulty,
        Tier tier,
        List<Relic> gifts,
        boolean practice,
        int players,
        Purses purses,
        WaterSupply water,
        CombatRules combat) {
    public boolean ranked() {
        return !scenario.ranks().isEmpty() && !practice;
    }
}
