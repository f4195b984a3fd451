package dev.stoa.zombie.kind;

import java.util.List;

/** An {@link Attack} on one kind, in the form that a round applies: kinds are numbers, and nothing needs a search. */
public final class Effect {
    static final Effect NONE = new Effect(0, 0, List.of(), "");

    private final int damage;
    private final int chance;
    private final int rolls;
    private final int rollsForKind;
    private final byte[] kindByRoll = new byte[100];
    private final String verb;

    /** {@code kindByRoll} has the new kind for each roll below 100, or is empty if the attack never converts. */
    Effect(int damage, int chance, List<Integer> kindByRoll, String verb) {
        this.damage = damage;
        this.chance = chance;
        this.rolls = kindByRoll.isEmpty() ? 0 : 1;
        this.rollsForKind = kindByRoll.stream().distinct().count() > 1 ? 1 : 0;
        this.verb = verb;
        for (int roll = 0; roll < kindByRoll.size(); roll++) {
            this.kindByRoll[roll] = kindByRoll.get(roll).byteValue();
        }
    }

    public int damage() {
        return damage;
    }

    /** The target is converted if the roll is below this. */
    public int chance() {
        return chance;
    }

    /** How many rolls it takes to learn whether the target is converted: 0 or 1. */
    public int rolls() {
        return rolls;
    }

    /** How many more it takes to learn into what: 0 or 1. */
    public int rollsForKind() {
        return rollsForKind;
    }

    public int newKind(int roll) {
        return kindByRoll[roll];
    }

    public String verb() {
        return verb;
    }

    public boolean isHarmless() {
        return damage == 0 && chance == 0;
    }
}
