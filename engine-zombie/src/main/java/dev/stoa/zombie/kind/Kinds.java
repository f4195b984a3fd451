package dev.stoa.zombie.kind;

import dev.stoa.api.dice.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The kinds in play, numbered in the order of the content, and the effect of each on each. Immutable. */
public final class Kinds {
    /** A kind's number fits a {@code byte}. */
    public static final int MAX = 100;

    /** A row of the table of effects has room for every kind and for {@link #MAX}, which is none. */
    private static final int ROW_BITS = 7;

    private final List<Kind> kinds;
    private final List<String> ids;
    private final int count;
    private final Effect[] effects;

    /** For each kind, the sum of the shares up to and including its own. */
    private final int[] shareEnds;

    private final int[] startingHealth;

    public Kinds(List<Kind> kinds, List<Attack> attacks) {
        this.kinds = List.copyOf(kinds);
        this.ids = kinds.stream().map(Kind::id).toList();
        this.count = kinds.size();
        this.startingHealth = kinds.stream().mapToInt(Kind::health).toArray();
        this.shareEnds = kinds.stream().mapToInt(Kind::share).toArray();
        for (int kind = 1; kind < count; kind++) {
            shareEnds[kind] += shareEnds[kind - 1];
        }
        this.effects = new Effect[count << ROW_BITS];
        Arrays.fill(effects, Effect.NONE);
        for (Attack attack : attacks) {
            List<Integer> kindByRoll = new ArrayList<>();
            attack.into().forEach((id, percent) -> kindByRoll.addAll(Collections.nCopies(percent, numberOf(id))));
            Effect effect = new Effect(attack.damage(), attack.chance(), kindByRoll, attack.verb());
            for (String target : attack.targets()) {
                effects[numberOf(attack.attacker()) << ROW_BITS | numberOf(target)] = effect;
            }
        }
    }

    public int count() {
        return count;
    }

    public Kind get(int number) {
        return kinds.get(number);
    }

    public List<Kind> all() {
        return kinds;
    }

    public List<String> ids() {
        return ids;
    }

    public int numberOf(String id) {
        int number = ids.indexOf(id);
        if (number < 0) {
            throw new IllegalArgumentException("There is no kind '" + id + "'.");
        }
        return number;
    }

    public Effect effect(int attacker, int target) {
        return effects[attacker << ROW_BITS | target];
    }

    public int startingHealth(int kind) {
        return startingHealth[kind];
    }

    /** Draws a starting kind by the shares, with one roll. */
    public int draw(Dice dice) {
        int roll = dice.below(shareEnds[count - 1]);
        int passed = 0;
        for (int end : shareEnds) {
            passed += (end - 1 - roll) >>> 31; // 1 if roll >= end, without a branch that could only be guessed
        }
        return passed;
    }
}
