package dev.stoa.api.internal.contract;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.value.Value;
import java.util.concurrent.atomic.AtomicInteger;

/** Dice that roll as others do, but for one roll. Their game differs from the real one in a little, such as one card. */
record NudgedDice(Dice real, int nudgedRoll, AtomicInteger rolls) implements Dice {
    static final int NO_ROLL = -1;

    NudgedDice(Dice real, int nudgedRoll) {
        this(real, nudgedRoll, new AtomicInteger());
    }

    @Override
    public int below(int bound) {
        int roll = real.below(bound);
        return rolls.getAndIncrement() == nudgedRoll ? (roll + 1) % bound : roll;
    }

    @Override
    public Dice stream(String name) {
        return new NudgedDice(real.stream(name), nudgedRoll, rolls);
    }

    @Override
    public Value state() {
        return real.state();
    }
}
