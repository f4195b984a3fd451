package dev.stoa.zombie.packed;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;

/** The figures of {@link Kinds} in flat arrays, made once for all the games of a simulation. Immutable. */
public final class PackedKinds {
    /** A row of the table has room for {@link Kinds#MAX} kinds. */
    private static final int ROW_BITS = 7;

    final Kinds kinds;
    private final int[] attacks;
    private final int[] startingHealth;

    public PackedKinds(Kinds kinds) {
        this.kinds = kinds;
        this.startingHealth = kinds.all().stream().mapToInt(Kind::health).toArray();
        this.attacks = new int[kinds.count() << ROW_BITS];
        for (int attacker = 0; attacker < kinds.count(); attacker++) {
            for (int target = 0; target < kinds.count(); target++) {
                attacks[attacker << ROW_BITS | target] = PackedAttack.of(kinds.rule(attacker, target));
            }
        }
    }

    /** Returns a {@link PackedAttack}. */
    int attack(int attacker, int target) {
        return attacks[attacker << ROW_BITS | target];
    }

    int startingHealth(int kind) {
        return startingHealth[kind];
    }
}
