package dev.stoa.zombie.ring;

/** The rolls that decide attacks. */
@FunctionalInterface
public interface Rolls {
    /**
     * Returns a number from 0 to 99. The original program rolls only when the outcome is open, so unless the roll is
     * {@code needed} the number is arbitrary and no roll is used up.
     */
    int rollIf(boolean needed);
}
