package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.value.Value;
import java.util.concurrent.atomic.AtomicLong;

/** Dice that count their rolls, and those of their streams, so that a search can tell whether a move had chance in it. */
record CountingDice(Dice dice, AtomicLong rolls) implements Dice {
    CountingDice(Dice dice) {
        this(dice, new AtomicLong());
    }

    @Override
    public int below(int bound) {
        rolls.incrementAndGet();
        return dice.below(bound);
    }

    @Override
    public Dice stream(String name) {
        return new CountingDice(dice.stream(name), rolls);
    }

    @Override
    public Value state() {
        return dice.state();
    }

    /** Takes a turn in a game that has these dice, and returns whether it rolled none. */
    boolean appliesWithoutChance(Game game, String actionId) {
        long before = rolls.get();
        game.apply(actionId, Log.silent());
        return rolls.get() == before;
    }
}
