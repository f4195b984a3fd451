package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.FightWatcher;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;

/** Hears of the moments that are worth showing. It may only hand scenes to the log. */
public interface AdventureWatcher {
    /** What each hero was paid for a win. */
    record Spoils(int money, int experience) {}

    FightWatcher monstersTurn(AdventureView game, Log log);

    void fightWon(AdventureView game, FightView fight, boolean boss, Spoils spoils, Log log);

    void fightLost(AdventureView game, long goldLost, Log log);

    /** The level is the party's before it. */
    void eventEnded(AdventureView game, Event event, Consequence what, int level, Log log);
}
