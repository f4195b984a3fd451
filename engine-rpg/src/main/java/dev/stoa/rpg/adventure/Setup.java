package dev.stoa.rpg.adventure;

import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import java.util.List;

/**
 * All that stays the same through the games of one wiring.
 *
 * @param gifts relics that the party holds from the start, which keep a game from counting
 * @param players how many share the party
 */
public record Setup(
        Scenario scenario, Rulebook rules, Difficulty difficulty, Tier tier, List<Relic> gifts, int players) {
    public boolean ranked() {
        return !scenario.ranks().isEmpty() && gifts.isEmpty();
    }
}
