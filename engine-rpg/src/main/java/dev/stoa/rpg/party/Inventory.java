package dev.stoa.rpg.party;

import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import java.util.Collections;
import java.util.List;

/** Where each of a hero's goods is: equipped, known as a spell, or in a {@link Bag} with the money. */
public final class Inventory implements InventoryView {
    private final Equipment equipment = new Equipment();

    private final Spellbook spells = new Spellbook();
    private Bag bag;

    /** Goods are saved by their keys. */
    public record Saved(@Range(min = 0, max = Amounts.MOST) int money, List<String> equipped, List<String> carried) {}

    Inventory(int money) {
        bag = new Bag(this, money);
    }

    /** Empties this hero's bag into another's, and uses that from now on. */
    void share(Inventory keeper) {
        bag = keeper.bag.mergedWith(bag);
    }

    @Override
    public boolean keepsBag() {
        return bag.isKeptBy(this);
    }

    @Override
    public int bagUsers() {
        return bag.users();
    }

    @Override
    public int money() {
        return bag.money();
    }

    public void earn(int amount) {
        bag.addMoney(amount);
    }

    public void pay(int amount) {
        bag.addMoney(-amount);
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
        return Collections.unmodifiableList(spells.all());
    }

    @Override
    public Spellbook spellbook() {
        return spells;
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
        if (good instanceof Spell spell) {
            spells.remove(spell);
        } else if (!placeOf(good).remove(good) && good instanceof Gear gear) {
            equipment.remove(gear);
        }
    }

    private List<? extends Good> placeOf(Good good) {
        if (good instanceof Gear) {
            return bag.spares;
        }
        return good instanceof Potion ? bag.potions : spells.all();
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
        Inventory copy = new Inventory(keepsBag() ? money() : 0);
        equipment.all().forEach(copy.equipment::put);
        kept().forEach(copy::add);
        return copy;
    }

    /** A shared bag is its keeper's. */
    private List<? extends Good> kept() {
        return keepsBag() ? carried() : spells.all();
    }

    Saved save(GoodsCatalog catalog) {
        return new Saved(
                keepsBag() ? money() : 0,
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
