package dev.stoa.rpg.fighter;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;

/** A hero or a monster: its health and its conditions. */
public abstract class Fighter implements FighterView {
    private final Conditions conditions = new Conditions();
    private int health;
    private int maxHealth;

    protected Fighter(int health, int maxHealth) {
        this.maxHealth = Math.max(1, maxHealth);
        this.health = Math.max(0, Math.min(health, this.maxHealth));
    }

    @Override
    public final Conditions conditions() {
        return conditions;
    }

    @Override
    public final int health() {
        return health;
    }

    @Override
    public final int maxHealth() {
        return maxHealth;
    }

    @Override
    public final boolean standing() {
        return health > 0;
    }

    @Override
    public final int amountOf(Modifier modifier) {
        return conditions.amount(modifier);
    }

    @Override
    public List<HeldTrigger> triggers() {
        return conditions.triggers();
    }

    public final void hurt(int damage) {
        health = Math.max(0, health - damage);
    }

    /** Returns the health that was regained. */
    public final int heal(int amount) {
        int regained = Math.min(Math.max(0, amount), wounds());
        health += regained;
        return regained;
    }

    protected final void raiseMaxHealth(int amount) {
        maxHealth = Math.max(1, Amounts.clamp((long) maxHealth + amount));
        health = Math.min(health, maxHealth);
        heal(amount);
    }
}
