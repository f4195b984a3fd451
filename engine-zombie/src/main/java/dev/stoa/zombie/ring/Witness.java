package dev.stoa.zombie.ring;

/** Sees each attack of a round that has an effect. */
@FunctionalInterface
public interface Witness {
    /** {@code before} and {@code after} are the target as a {@link Person}; one who fell has no health after. */
    void saw(int attackerKind, long before, long after);
}
