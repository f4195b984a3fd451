package dev.stoa.zombie.kind;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one kind does to another: an {@link Attack}, with its kinds as numbers. */
public final class AttackRule {
    /** For a pair that the content gives no attack. */
    static final AttackRule NOTHING =
            new AttackRule(new Attack("", "", List.of(), 0, 0, Map.of(), "", Optional.empty()), List.of());

    private final Attack attack;
    private final int outcomes;
    private final byte[] kindByRoll = new byte[100];

    /** The rolls go to the kinds in their own order, since the order of keys in JSON means nothing. */
    AttackRule(Attack attack, List<String> kindIds) {
        this.attack = attack;
        this.outcomes = attack.into().size();
        int filled = 0;
        for (int kind = 0; kind < kindIds.size(); kind++) {
            int percent = attack.into().getOrDefault(kindIds.get(kind), 0);
            Arrays.fill(kindByRoll, filled, filled + percent, (byte) kind);
            filled += percent;
        }
    }

    public int damage() {
        return attack.damage();
    }

    /** Whether the attack rolls for a conversion, as it does even when an option has set its chance to 0. */
    public boolean canConvert() {
        return outcomes > 0;
    }

    /** The target is converted if the roll is below this. */
    public int chance() {
        return attack.chance();
    }

    /** Whether it takes a second roll to choose the convert's kind. */
    public boolean hasSeveralOutcomes() {
        return outcomes > 1;
    }

    /** The same as a count, 0 or 1, for code that avoids branches. */
    public int outcomeRolls() {
        return (1 - outcomes) >>> 31;
    }

    /** Returns the number of the kind that a convert becomes. */
    public int newKind(int roll) {
        return kindByRoll[roll];
    }

    public String verb() {
        return attack.verb();
    }

    public boolean isHarmless() {
        return damage() == 0 && chance() == 0;
    }
}
