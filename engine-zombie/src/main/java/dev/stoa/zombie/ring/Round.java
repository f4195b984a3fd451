package dev.stoa.zombie.ring;

import dev.stoa.zombie.kind.Effect;
import dev.stoa.zombie.kind.Kinds;
import org.jspecify.annotations.Nullable;

/**
 * Plays rounds: each living person, from the first to the last, attacks the next. It reads the ring's fronts in order
 * and writes those of the next round into a second array.
 */
public final class Round {
    private final Ring ring;
    private final Kinds kinds;
    private final Rolls rolls;

    private long[] nextFronts;
    private int written;

    /** The index of the front who is attacked next. */
    private int target;

    /** The kind of the person who attacks next. */
    private int attacker;

    public Round(Ring ring, Rolls rolls) {
        this.ring = ring;
        this.kinds = ring.kinds();
        this.rolls = rolls;
        this.nextFronts = new long[ring.fronts.length];
    }

    public void play() {
        play(null);
    }

    /** Plays the same round with a witness as without, only slower. */
    public void play(@Nullable Witness witness) {
        attacker = ring.firstKind();
        target = ring.start;
        written = 0;
        boolean firstIsSpared = false;
        while (true) {
            if (witness == null) {
                woundWhileNothingElseHappens();
            }
            if (target == ring.end) {
                break;
            }
            firstIsSpared = attackFront(witness);
        }
        long[] oldFronts = ring.fronts;
        ring.fronts = nextFronts;
        nextFronts = oldFronts;
        ring.start = 0;
        ring.end = written;
        ring.markEnd();
        if (!firstIsSpared) {
            attackFirst(witness);
        }
    }

    /** One attack, as the table of effects has it. Returns the target as it is afterwards. */
    private long strike(long person, @Nullable Witness witness) {
        Effect effect = kinds.effect(attacker, Person.kind(person));
        long after;
        if (rolls.take(effect.rolls()) < effect.chance()) {
            after = ring.convert(person, effect.newKind(rolls.take(effect.rollsForKind())));
        } else if (effect.damage() < Person.health(person)) {
            after = Person.hurt(person, effect.damage());
        } else {
            after = Person.hurt(person, Person.health(person));
            ring.bury(person);
        }
        if (witness != null && after != person) {
            witness.saw(attacker, person, after);
        }
        return after;
    }

    /** Attacks the next front. Returns whether the last person fell, which leaves nobody to attack the first. */
    private boolean attackFront(@Nullable Witness witness) {
        long before = ring.fronts[target];
        long after = strike(before, witness);
        if (Person.health(after) == 0) {
            target = ring.dropFront(target);
            if (target == ring.end) {
                return true;
            }
            carryOver(ring.fronts[target++]); // Nobody attacks twice, so whoever follows the fallen is spared.
        } else if (Person.kind(after) != Person.kind(before)) {
            target = ring.dropFront(target);
            carryOver(after); // The convert attacks next, as the new kind.
            long next = ring.fronts[target];
            ring.putBehind(next);
            target +=
                    1 - Person.oneIfDifferent(Person.kind(next), attacker); // A band of that kind joins the convert's.
        } else {
            target++;
            carryOver(after);
        }
        return false;
    }

    /** Makes a person a front of the next round, or a part of the band before if that is of the same kind. */
    private void carryOver(long person) {
        ring.putBehind(person);
        nextFronts[written] = person;
        written += written == 0 ? 1 : Person.oneIfDifferent(Person.kind(person), attacker);
        attacker = Person.kind(person);
    }

    private void attackFirst(@Nullable Witness witness) {
        ring.first = strike(ring.first, witness);
        if (Person.health(ring.first) == 0) {
            ring.first = ring.fronts[0];
            ring.start = ring.dropFront(0);
        }
    }

    /**
     * Six attacks in seven only wound, and move no front. This loop does those with everything in registers, and stops
     * before any other, or when the batch of rolls runs out, for {@link #attackFront} to take over.
     */
    private void woundWhileNothingElseHappens() {
        long[] from = ring.fronts;
        long[] to = nextFronts;
        byte[] batch = rolls.batch;

        int shift = written - target;
        int used = rolls.used;
        int kind = attacker;
        int index = target;
        while (true) {
            long front = from[index];
            Effect effect = kinds.effect(kind, Person.kind(front));
            int usedAfter = used + effect.rolls();
            int roll = batch[used & (Rolls.BATCH - 1)];
            // One test of three signs: converted, fallen, out of rolls.
            if (((roll - effect.chance()) | (Person.health(front) - effect.damage() - 1) | (Rolls.BATCH - usedAfter))
                    < 0) {
                break;
            }
            to[index + shift] = Person.hurt(front, effect.damage());
            used = usedAfter;
            kind = Person.kind(front);
            index++;
        }
        rolls.used = used;
        attacker = kind;
        target = index;
        written = index + shift;
    }
}
