package dev.stoa.zombie.village;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.ring.Rolls;
import java.util.Arrays;
import java.util.function.IntFunction;

/** The rolls of some rounds. Each belongs to an attacker and a round, so no move changes anyone's luck. */
public final class RollTable {
    /** One for whether an attack converts, and one for the convert's kind. */
    public static final int ROLLS_AN_ATTACK = 2;

    private final int firstRound;
    private final int[][] bySeat;

    /** Takes each seat's rolls, from 0 to 99, for the rounds from {@code firstRound} on. Rounds count from 1. */
    public RollTable(int firstRound, int[][] bySeat) {
        this.firstRound = firstRound;
        this.bySeat = bySeat;
    }

    /** Rolls for some rounds, with the dice that {@code diceOf} gives for each seat. */
    public static RollTable roll(int persons, int firstRound, int rounds, IntFunction<Dice> diceOf) {
        int[][] bySeat = new int[persons][ROLLS_AN_ATTACK * rounds];
        for (int seat = 0; seat < persons; seat++) {
            Dice own = diceOf.apply(seat);
            Arrays.setAll(bySeat[seat], any -> own.below(100));
        }
        return new RollTable(firstRound, bySeat);
    }

    /** For a snapshot, which copies them. */
    public int[][] bySeat() {
        return bySeat;
    }

    Rolls of(int seat, int round) {
        return new Rolls() {
            private int next = ROLLS_AN_ATTACK * (round - firstRound);

            @Override
            public int rollIf(boolean needed) {
                return bySeat[seat][next++];
            }
        };
    }
}
