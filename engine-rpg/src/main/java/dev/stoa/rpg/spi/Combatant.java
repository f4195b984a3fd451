package dev.stoa.rpg.spi;

import java.util.List;

/**
 * A hero or a monster, to be read. Its figures are those before any condition.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface Combatant {
    /** {@return the id of its entry} */
    String id();

    /** {@return what the player reads} */
    String name();

    /** {@return whether it is of the party} */
    boolean isHero();

    /** {@return its level} */
    int level();

    /** {@return its health, which is 0 once it has fainted} */
    int health();

    /** {@return its full health} */
    int maxHealth();

    /** {@return its magic; 0 for a monster} */
    int magic();

    /** {@return its full magic; 0 for a monster} */
    int maxMagic();

    /** {@return the gold that it can spend; 0 for a monster} */
    int gold();

    /** {@return the least raw damage of its attack} */
    int minDamage();

    /** {@return the greatest raw damage of its attack} */
    int maxDamage();

    /** {@return what it takes off each attack} */
    int defence();

    /** {@return its chance to dodge, in percent, before the cap} */
    int dodge();

    /** {@return the percentage of a target's defence that its blows ignore} */
    int pierce();

    /** {@return the percentage of a target's dodge that its blows ignore} */
    int accuracy();

    /** {@return what lands its spells higher in their range; 0 for a monster} */
    int dexterity();

    /** {@return the spells that it knows} */
    List<? extends SpellView> spells();

    /**
     * {@return whether it has a condition that is not suspended}
     *
     * @param condition the condition's id
     */
    boolean hasCondition(String condition);

    /**
     * {@return the amount of a condition that it has, or else 0}
     *
     * @param condition the condition's id
     */
    int amountOf(String condition);

    /**
     * {@return the sum of the amounts of its conditions that have a modifier}
     *
     * @param modifier the modifier
     */
    int amountOf(Modifier modifier);

    /** {@return the health that it lacks} */
    default int wounds() {
        return maxHealth() - health();
    }

    /** {@return its health as a percentage of the full, rounded down} */
    default int healthPercent() {
        return (int) (100L * health() / maxHealth());
    }

    /** {@return whether it has not fainted} */
    default boolean standing() {
        return health() > 0;
    }

    /**
     * {@return whether it is the boss of a region}
     *
     * @since 1.2
     */
    default boolean isBoss() {
        return false;
    }

    /**
     * {@return the ids of the weapons that it holds; none for a monster}
     *
     * @since 1.2
     */
    default List<String> weaponIds() {
        return List.of();
    }

    /**
     * {@return whether one of its conditions has a modifier, whatever the amount. The default, which the game overrides, sees only amounts above 0}
     *
     * @param modifier the modifier
     * @since 1.2
     */
    default boolean hasModifier(Modifier modifier) {
        return amountOf(modifier) > 0;
    }
}
