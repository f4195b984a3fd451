package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.FightWatcher;

/** Hears of the moments that are worth showing. It may only hand scenes to the log. */
public interface AdventureWatcher {
    /** What each hero was paid for a win. */
    record Spoils(int money, int experience) {}

    /** The fight with a boss has begun. The line is what its site says. */
    void bossMet(AdventureView game, String line, Log log);

    FightWatcher monstersTurn(AdventureView game, Log log);

    void fightWon(AdventureView game, FightView fight, boolean boss, Spoils spoils, Log log);

    /** The monsters stay if they hold a site. */
    void fightLost(AdventureView game, long goldLost, boolean monstersStay, Log log);
}
