package dev.stoa.zombie.ring;

import dev.stoa.zombie.kind.Blow;
import dev.stoa.zombie.kind.Conversion;
import dev.stoa.zombie.kind.Kinds;
import org.jspecify.annotations.Nullable;

/** Plays rounds: each living person, from the first to the last, attacks the next. See {@link Ring} for the line. */
public final class Round {
    private final Ring ring;
    private final Kinds kinds;
    private final Rolls rolls;
    private final long[] line;

    /** The index in the line of whoever is attacked next. */
    private int target;

    /** The kind of whoever attacks next. */
    private int attacker;

    // The next round's line: where it starts, and where its next entry goes.
    private int nextStart;
    private int written;

    public Round(Ring ring, Rolls rolls) {
        this.ring = ring;
        this.kinds = ring.kinds();
        this.rolls = rolls;
        this.line = ring.line;
    }

    public void play() {
        play(null);
    }

    /** Plays the same round with a witness as without, only slower. */
    public void play(@Nullable Witness witness) {
        attacker = ring.firstKind();
        target = ring.start;
        nextStart = ring.otherHalf();
        written = nextStart;
        while (witness != null ? target <= ring.last : woundUntilSomethingHappens()) {
            if (target < ring.last) {
                attackFront(witness);
            } else {
                line[written++] = strike(line[target++], witness);
            }
        }
        ring.start = nextStart;
        ring.last = written - 1;
        if (Person.health(line[ring.last]) == 0) {
            ring.sendFirstToEnd();
        }
    }

    /** One attack, as the table of effects has it. Returns the target as it is afterwards. */
    private long strike(long person, @Nullable Witness witness) {
        int blow = kinds.blow(attacker, Person.kind(person));
        long seen = witness == null ? person : ring.seated(person);
        long after;
        if (rolls.take(Blow.rolls(blow)) < Blow.chance(blow)) {
            Conversion conversion = kinds.conversion(attacker, Person.kind(person));
            after = ring.convert(person, conversion.newKind(rolls.take(conversion.rolls())));
        } else if (Blow.damage(blow) < Person.health(person)) {
            after = Person.hurt(person, Blow.damage(blow));
        } else {
            after = Person.hurt(person, Person.health(person));
            ring.bury(person);
        }
        if (witness != null && after != person) {
            witness.saw(attacker, seen, after);
        }
        return after;
    }

    private void attackFront(@Nullable Witness witness) {
        long before = line[target];
        long after = strike(before, witness);
        if (Person.health(after) == 0) {
            // Nobody attacks twice, so whoever follows the fallen is spared.
            target = ring.dropFront(target);
            if (target < ring.last) {
                carryOver(line[target++]);
            } else {
                line[written++] = line[target++];
            }
        } else if (Person.kind(after) != Person.kind(before)) {
            // The convert attacks next, as the new kind, and a band of that kind behind them joins theirs.
            target = ring.dropFront(target);
            carryOver(after);
            if (target < ring.last) {
                ring.putBehind(line[target]);
                target += 1 - Person.oneIfDifferent(Person.kind(line[target]), attacker);
            }
        } else {
            target++;
            carryOver(after);
        }
    }

    /** Makes a person a front of the next round, or a part of the band before if that is of the same kind. */
    private void carryOver(long person) {
        ring.putBehind(person);
        line[written] = person;
        written +=
                Person.oneIfDifferent(Person.kind(person), attacker) | (1 - Person.oneIfDifferent(written, nextStart));
        attacker = Person.kind(person);
    }

    /**
     * Six attacks in seven only wound, and move no front. This loop does those with everything in registers, and stops
     * before any other, or when the batch of rolls runs out.
     *
     * @return whether anyone is left to attack
     */
    private boolean woundUntilSomethingHappens() {
        long[] fronts = line;
        byte[] batch = rolls.batch;
        int shift = written - target;
        int used = rolls.used;
        int kind = attacker;
        int index = target;
        int last = ring.last;
        boolean happens = false;
        while (index <= last) {
            long front = fronts[index];
            int blow = kinds.blow(kind, Person.kind(front));
            if (!Blow.onlyWounds(blow, batch[used], Person.health(front))) {
                happens = true;
                break;
            }
            fronts[index + shift] = Person.hurt(front, Blow.damage(blow));
            used += Blow.rolls(blow);
            kind = Person.kind(front);
            index++;
        }
        rolls.used = used;
        attacker = kind;
        target = index;
        written = index + shift;
        return happens;
    }
}
