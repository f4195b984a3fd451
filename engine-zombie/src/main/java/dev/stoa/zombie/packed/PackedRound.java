package dev.stoa.zombie.packed;

import dev.stoa.zombie.kind.AttackRule;
import dev.stoa.zombie.ring.PlainRing;

/**
 * Plays the rounds of {@link PlainRing} on the fronts of a {@link PackedRing}. It reads this round's line and writes
 * the next round's; {@link #attack} is the rule, and the rest keeps the bands.
 */
final class PackedRound {
    private final PackedRing ring;
    private final PackedKinds table;
    private final BatchedRolls rolls;
    private final long[] line;

    /** The index in the line of whoever is attacked next. */
    private int target;

    /** The kind of whoever attacks next. */
    private int attacker;

    // The next round's line: where it starts, and where its next entry goes.
    private int nextStart;
    private int written;

    PackedRound(PackedRing ring, PackedKinds table, BatchedRolls rolls) {
        this.ring = ring;
        this.table = table;
        this.rolls = rolls;
        this.line = ring.line;
    }

    void play() {
        attacker = ring.firstKind();
        target = ring.start;
        nextStart = ring.otherHalf();
        written = nextStart;
        while (woundUntilSomethingHappens()) {
            if (rolls.isExhausted()) {
                rolls.refill(); // Left to the attack, it would be compiled into each, and slow them.
            } else if (targetIsFront()) {
                attackFront();
            } else {
                keepAsFirstPerson(attack(line[target]));
            }
        }
        ring.start = nextStart;
        ring.last = written - 1;
        if (PackedPerson.health(line[ring.last]) == 0) {
            ring.sendFirstToEnd();
        }
    }

    /** If not, the target is the ring's first person, who stands at the end of the line. */
    private boolean targetIsFront() {
        return target < ring.last;
    }

    /** Returns the target as the attack leaves them: converted, or else hurt. */
    private long attack(long person) {
        int attack = table.attack(attacker, PackedPerson.kind(person));
        if (rolls.takeFromBatch(PackedAttack.rolls(attack)) < PackedAttack.chance(attack)) {
            AttackRule rule = table.kinds.rule(attacker, PackedPerson.kind(person));
            return ring.convert(person, rule.newKind(rolls.take(rule.outcomeRolls())));
        }
        if (PackedAttack.damage(attack) < PackedPerson.health(person)) {
            return PackedPerson.hurt(person, PackedAttack.damage(attack));
        }
        ring.bury(person);
        return PackedPerson.hurt(person, PackedPerson.health(person));
    }

    private void attackFront() {
        long before = line[target];
        long after = attack(before);
        if (PackedPerson.health(after) == 0) {
            target = ring.dropFront(target);
            spareTarget();
        } else if (PackedPerson.kind(after) != PackedPerson.kind(before)) {
            target = ring.dropFront(target);
            keepAsAttacker(after);
            skipBandOfAttackersKind();
        } else {
            target++;
            keepAsAttacker(after);
        }
    }

    /** Nobody attacks twice, so whoever follows the fallen is not attacked. */
    private void spareTarget() {
        if (targetIsFront()) {
            keepAsAttacker(line[target++]);
        } else {
            keepAsFirstPerson(line[target]);
        }
    }

    /** A band behind a convert joins theirs if it is of their new kind. */
    private void skipBandOfAttackersKind() {
        if (targetIsFront()) {
            ring.storeHealth(line[target]);
            int oneIfSameKind = 1 - PackedPerson.oneIfDifferent(PackedPerson.kind(line[target]), attacker);
            target += oneIfSameKind;
        }
    }

    /** The person attacks next, and is a front of the next round unless they join the band before. */
    private void keepAsAttacker(long person) {
        int oneIfNewKind = PackedPerson.oneIfDifferent(PackedPerson.kind(person), attacker);
        int oneIfNoBandYet = 1 - PackedPerson.oneIfDifferent(written, nextStart);
        ring.storeHealth(person);
        line[written] = person;
        written += oneIfNewKind | oneIfNoBandYet;
        attacker = PackedPerson.kind(person);
    }

    /** Closes the next round's line, and so ends this round. */
    private void keepAsFirstPerson(long person) {
        line[written++] = person;
        target++;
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
        int toNextLine = written - target;
        int used = rolls.used;
        int kind = attacker;
        int index = target;
        int last = ring.last;
        boolean happens = false;
        while (index <= last) {
            long front = fronts[index];
            int attack = table.attack(kind, PackedPerson.kind(front));
            if (!PackedAttack.onlyWounds(attack, batch[used], PackedPerson.health(front))) {
                happens = true;
                break;
            }
            fronts[index + toNextLine] = PackedPerson.hurt(front, PackedAttack.damage(attack));
            used += PackedAttack.rolls(attack);
            kind = PackedPerson.kind(front);
            index++;
        }
        rolls.used = used;
        attacker = kind;
        target = index;
        written = index + toNextLine;
        return happens;
    }
}
