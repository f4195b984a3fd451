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
    private final List<Gear> spares = new ArrayList<>();
    private final List<Potion> potions = new ArrayList<>();
    private final List<Spell> spells = new ArrayList<>();
    private int money;

    /** Goods are saved by their keys. */
    public record Saved(@Range(min = 0, max = Amounts.MOST) int money, List<String> equipped, List<String> carried) {}

    Inventory(int money) {
        this.money = money;
    }

    @Override
    public int money() {
        return money;
    }

    public void earn(int amount) {
        money = Amounts.clamp((long) money + amount);
    }

    public void pay(int amount) {
        money -= amount;
    }

    @Override
    public Equipment equipment() {
        return equipment;
    }

    @Override
    public List<Gear> spares() {
        return Collections.unmodifiableList(spares);
    }

    @Override
    public List<Potion> potions() {
        return Collections.unmodifiableList(potions);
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
            spares.add(gear);
        } else if (good instanceof Potion potion) {
            potions.add(potion);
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
            return spares;
        }
        return good instanceof Potion ? potions : spells;
    }

    /** Puts on a spare. What it replaces is kept. */
    public void equip(Gear spare) {
        spares.remove(spare);
        spares.addAll(equipment.put(spare));
    }

    public void unequip(Gear gear) {
        if (equipment.remove(gear)) {
            spares.add(gear);
        }
    }

    Inventory copy() {
        Inventory copy = new Inventory(money);
        equipment.all().forEach(copy.equipment::put);
        carried().forEach(copy::add);
        return copy;
    }

    Saved save(GoodsCatalog catalog) {
        return new Saved(
                money,
                equipment.all().stream().map(catalog::key).toList(),
                carried().stream().map(catalog::key).toList());
    }

    static Inventory restore(Saved saved, GoodsCatalog catalog) {
        Inventory inventory = new Inventory(saved.money());
        saved.equipped().forEach(key -> inventory.equipment.put(catalog.get(key, Gear.class)));
        saved.carried().forEach(key -> inventory.add(catalog.get(key, Good.class)));
        return inventory;
    }
}
