package dev.stoa.zombie.factions;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.zombie.factions.rules.Contest;
import jakarta.inject.Inject;

/** How a game starts, and is restored and copied. */
record FactionsRules(Contest contest, ToolActions toolActions) implements Rules {
    @Inject
    FactionsRules {}

    @Override
    public Game start(Dice dice) {
        return new FactionsGame(contest, toolActions, contest.start(), dice);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new FactionsGame(
                contest,
                toolActions,
                saved.as(SavedFactions.VERSION, SavedFactions.class).position(contest),
                dice);
    }

    /** A position never changes, so copies share it. */
    @Override
    public Game copy(Game game, Dice dice) {
        return new FactionsGame(contest, toolActions, ((FactionsGame) game).position(), dice);
    }
}
