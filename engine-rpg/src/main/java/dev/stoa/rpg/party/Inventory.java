package dev.stoa.rpg.party;

import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that a hero owns: money, equipment, spare gear, potions and spells. */
public final class Inventory implements InventoryView {
    private final Equipment equipment = new Equipment();

    private final List<Spell> spells = new ArrayList<>();
    private Bag bag = new Bag();
    private boolean keepsBag = true;

    /** Goods are saved by their keys. */
    public record Saved(@Range(min = 0, max = Amounts.MOST) int money, List<String> equipped, List<String> carried) {}

    Inventory(int money) {
        bag.money = money;
    }

    /** Empties this hero's bag into another's, and uses that from now on. */
    public void share(Inventory keeper) {
        keeper.earn(bag.money);
        keeper.bag.spares.addAll(bag.spares);
        keeper.bag.potions.addAll(bag.potions);
        bag = keeper.bag;
        bag.users++;
        keepsBag = false;
    }

    @Override
    public boolean keepsBag() {
        return keepsBag;
    }

    @Override
    public int bagUsers() {
        return bag.users;
    }

    @Override
    public int money() {
        return bag.money;
    }

    public void earn(int amount) {
        bag.money = Amounts.clamp((long) bag.money + amount);
    }

    public void pay(int amount) {
        bag.money -= amount;
    }

    @Override
    public Equipment equipment() {
        return equipment;
    }

    @Override
    public List<Gear> spares() {
        return Collections.unmodifiableList(bag.spares);
    }

    @Override
    public List<Potion> potions() {
        return Collections.unmodifiableList(bag.potions);
    }

    @Override
    public List<Spell> spells() {
        return Collections.unmodifiableList(spells);
    }

    @Override
    public boolean carries(Good good) {
        return placeOf(good).contains(good);
    }

    public void add(Good good) {
        if (good instanceof Gear gear) {
            bag.spares.add(gear);
        } else if (good instanceof Potion potion) {
            bag.potions.add(potion);
        } else if (good instanceof Spell spell) {
            spells.add(spell);
        }
    }

    /** Gives up one copy, a spare before an equipped one. */
    public void remove(Good good) {
        if (!placeOf(good).remove(good) && good instanceof Gear gear) {
            equipment.remove(gear);
        }
    }

    private List<? extends Good> placeOf(Good good) {
        if (good instanceof Gear) {
            return bag.spares;
        }
        return good instanceof Potion ? bag.potions : spells;
    }

    /** Puts on a spare. What it replaces is kept. */
    public void equip(Gear spare) {
        bag.spares.remove(spare);
        bag.spares.addAll(equipment.put(spare));
    }

    public void unequip(Gear gear) {
        if (equipment.remove(gear)) {
            bag.spares.add(gear);
        }
    }

    /** With a bag of its own. */
    Inventory copy() {
        Inventory copy = new Inventory(keepsBag ? bag.money : 0);
        equipment.all().forEach(copy.equipment::put);
        kept().forEach(copy::add);
        return copy;
    }

    /** A shared bag is its keeper's. */
    private List<? extends Good> kept() {
        return keepsBag ? carried() : spells;
    }

    Saved save(GoodsCatalog catalog) {
        return new Saved(
                keepsBag ? bag.money : 0,
                equipment.all().stream().map(catalog::key).toList(),
                kept().stream().map(catalog::key).toList());
    }

    static Inventory restore(Saved saved, GoodsCatalog catalog) {
        Inventory inventory = new Inventory(saved.money());
        saved.equipped().forEach(key -> inventory.equipment.put(catalog.get(key, Gear.class)));
        saved.carried().forEach(key -> inventory.add(catalog.get(key, Good.class)));
        return inventory;
    }
}
