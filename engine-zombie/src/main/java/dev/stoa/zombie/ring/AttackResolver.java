package dev.stoa.zombie.ring;

/** Decides what an attack does. */
@FunctionalInterface
public interface AttackResolver {
    /** Returns the target as the attack leaves them. */
    Person attack(Person attacker, Person target);
}
