package dev.stoa.zombie.kind;

import dev.stoa.api.dice.Dice;
import java.util.Arrays;
import java.util.List;

/** The kinds in play, numbered in the order of the content, and the effect of each on each. Immutable. */
public final class Kinds {
    /** A kind's number fits a {@code byte}. */
    public static final int MAX = 100;

    private final List<Kind> kinds;
    private final List<String> ids;

    /** By the attacker's number, then the target's. */
    private final AttackRule[][] rules;

    /** Each kind's number, as many times as its share. */
    private final byte[] hat;

    private final boolean allHostile;

    public Kinds(List<Kind> kinds, List<Attack> attacks) {
        this.kinds = List.copyOf(kinds);
        this.ids = kinds.stream().map(Kind::id).toList();

        int count = kinds.size();
        this.hat = new byte[kinds.stream().mapToInt(Kind::share).sum()];
        int filled = 0;
        for (int kind = 0; kind < count; kind++) {
            int share = kinds.get(kind).share();
            Arrays.fill(hat, filled, filled + share, (byte) kind);
            filled += share;
        }
        this.rules = new AttackRule[count][count];
        Arrays.stream(rules).forEach(row -> Arrays.fill(row, AttackRule.NOTHING));
        for (Attack attack : attacks) {
            AttackRule rule = new AttackRule(attack, ids);
            attack.targets().forEach(target -> rules[numberOf(attack.attacker())][numberOf(target)] = rule);
        }
        this.allHostile = Arrays.stream(rules)
                        .flatMap(Arrays::stream)
                        .filter(rule -> !rule.isHarmless())
                        .count()
                == (long) count * (count - 1);
    }

    public int count() {
        return rules.length;
    }

    public Kind get(int number) {
        return kinds.get(number);
    }

    public Kind named(String id) {
        return get(numberOf(id));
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

    public AttackRule rule(int attacker, int target) {
        return rules[attacker][target];
    }

    public AttackRule rule(Kind attacker, Kind target) {
        return rule(numberOf(attacker.id()), numberOf(target.id()));
    }

    /** Whether every kind can affect every other. */
    public boolean areAllHostile() {
        return allHostile;
    }

    /** Draws the number of a starting kind by the shares, with one roll. */
    public int draw(Dice dice) {
        return hat[dice.below(hat.length)];
    }
}
