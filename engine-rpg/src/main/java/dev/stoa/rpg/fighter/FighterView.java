package dev.stoa.rpg.fighter;

/** A hero or a monster, to be read. Its figures are those before any condition. */
public interface FighterView {
    ConditionsView conditions();

    int health();

    int maxHealth();

    String name();

    int level();

    int minDamage();

    int maxDamage();

    int defence();

    /** The chance in percent, before the cap. */
    int dodge();

    /** The percentage of a target's defence that its blows ignore. */
    default int pierce() {
        return 0;
    }

    /** The percentage of a target's dodge that its blows ignore. */
    default int accuracy() {
        return 0;
    }

    default int wounds() {
        return maxHealth() - health();
    }

    default int healthPercent() {
        return (int) (100L * health() / maxHealth());
    }

    default boolean standing() {
        return health() > 0;
    }
}
