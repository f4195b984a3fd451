package dev.stoa.zombie.outbreak.puzzle;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.ring.Rolls;
import java.util.Arrays;

/** Every roll of a level. Each belongs to an attacker and a round, so no move changes anyone's luck. */
final class RollTable {
    /** One for whether an attack converts, and one for the convert's kind. */
    private static final int ROLLS_AN_ATTACK = 2;

    private final int[][] bySeat;

    /** Each person has a stream, so an author who adds a person or a round keeps the other rolls. */
    RollTable(int persons, int rounds, Dice dice) {
        bySeat = new int[persons][ROLLS_AN_ATTACK * rounds];
        for (int seat = 0; seat < persons; seat++) {
            Dice own = dice.stream("seat " + seat);
            Arrays.setAll(bySeat[seat], any -> own.below(100));
        }
    }

    /** Takes the round counted from 1. */
    Rolls of(int seat, int round) {
        return new Rolls() {
            private int next = ROLLS_AN_ATTACK * (round - 1);

            @Override
            public int rollIf(boolean needed) {
                return bySeat[seat][next++];
            }
        };
    }
}
