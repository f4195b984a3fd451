package dev.stoa.rpg.fighter;

import dev.stoa.rpg.content.Amounts;

/** A hero or a monster. Its figures are those before any condition. */
public abstract class Fighter {
    private final Conditions conditions = new Conditions();
    private int health;
    private int maxHealth;

    protected Fighter(int health, int maxHealth) {
        this.maxHealth = Math.max(1, maxHealth);
        this.health = Math.max(0, Math.min(health, this.maxHealth));
    }

    public abstract String name();

    public abstract int level();

    public abstract int minDamage();

    public abstract int maxDamage();

    public abstract int defence();

    /** The chance in percent, before the cap. */
    public abstract int dodge();

    /** The percentage of a target's defence that its blows ignore. */
    public int pierce() {
        return 0;
    }

    /** The percentage of a target's dodge that its blows ignore. */
    public int accuracy() {
        return 0;
    }

    public final Conditions conditions() {
        return conditions;
    }

    public final int health() {
        return health;
    }

    public final int maxHealth() {
        return maxHealth;
    }

    public final int wounds() {
        return maxHealth - health;
    }

    public final int healthPercent() {
        return (int) (100L * health / maxHealth);
    }

    public final boolean standing() {
        return health > 0;
    }

    public final void hurt(int damage) {
        health = Math.max(0, health - damage);
    }

    /** Returns the health that was regained. */
    public final int heal(int amount) {
        int regained = Math.min(amount, wounds());
        health += regained;
        return regained;
    }

    protected final void raiseMaxHealth(int amount) {
        maxHealth = Amounts.clamp((long) maxHealth + amount);
        heal(amount);
    }
}
