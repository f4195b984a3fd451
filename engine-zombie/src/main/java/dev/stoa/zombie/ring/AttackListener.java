package dev.stoa.zombie.ring;

/** Hears of each attack that has an effect. */
@FunctionalInterface
public interface AttackListener {
    void attacked(Person attacker, Person targetBefore, Person targetAfter);
}
