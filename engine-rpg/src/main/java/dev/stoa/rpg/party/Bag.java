package dev.stoa.rpg.party;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Potion;
import java.util.ArrayList;
import java.util.List;

/** Money, spare gear and potions: one hero's, or the whole party's. */
final class Bag {
    final List<Gear> spares = new ArrayList<>();
    final List<Potion> potions = new ArrayList<>();
    /** The inventories that use it. The first keeps it, and so saves it. */
    private final List<Inventory> users = new ArrayList<>(1);

    private int money;

    Bag(Inventory keeper, int money) {
        users.add(keeper);
        this.money = money;
    }

    int money() {
        return money;
    }

    void addMoney(int amount) {
        money = Amounts.clamp((long) money + amount);
    }

    int users() {
        return users.size();
    }

    boolean isKeptBy(Inventory inventory) {
        return users.get(0).equals(inventory);
    }

    /** Takes in all of another bag, and those who use it. */
    Bag mergedWith(Bag other) {
        addMoney(other.money);
        spares.addAll(other.spares);
        potions.addAll(other.potions);
        users.addAll(other.users);
        return this;
    }
}
