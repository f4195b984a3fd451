package dev.stoa.zombie.packed;

import dev.stoa.zombie.kind.AttackRule;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;

/** The figures of {@link Kinds} in flat arrays, made once for all the games of a simulation. Immutable. */
public final class PackedKinds {
    /** A row of the table has room for {@link Kinds#MAX} kinds. */
    private static final int ROW_BITS = 7;

    final Kinds kinds;
    private final int[] attacks;
    private final AttackRule[] rules;
    private final int[] startingHealth;

    public PackedKinds(Kinds kinds) {
        this.kinds = kinds;
        this.startingHealth = kinds.all().stream().mapToInt(Kind::health).toArray();
        this.attacks = new int[kinds.count() << ROW_BITS];
        this.rules = new AttackRule[attacks.length];
        for (int attacker = 0; attacker < kinds.count(); attacker++) {
            for (int target = 0; target < kinds.count(); target++) {
                AttackRule rule = kinds.rule(attacker, target);
                attacks[pair(attacker, target)] = PackedAttack.of(rule);
                rules[pair(attacker, target)] = rule;
            }
        }
    }

    private static int pair(int attacker, int target) {
        return attacker << ROW_BITS | target;
    }

    /** Returns a {@link PackedAttack}. */
    int attack(int attacker, int target) {
        return attacks[pair(attacker, target)];
    }

    AttackRule rule(int attacker, int target) {
        return rules[pair(attacker, target)];
    }

    int startingHealth(int kind) {
        return startingHealth[kind];
    }
}
