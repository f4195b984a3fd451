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
public final class Inventory {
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

    public int money() {
        return money;
    }

    public void earn(int amount) {
        money = Amounts.clamp((long) money + amount);
    }

    public void pay(int amount) {
        money -= amount;
    }

    public Equipment equipment() {
        return equipment;
    }

    public List<Gear> spares() {
        return Collections.unmodifiableList(spares);
    }

    public List<Potion> potions() {
        return Collections.unmodifiableList(potions);
    }

    public List<Spell> spells() {
        return Collections.unmodifiableList(spells);
    }

    /** Every good that is not equipped. */
    public List<Good> carried() {
        List<Good> carried = new ArrayList<>(spares);
        carried.addAll(potions);
        carried.addAll(spells);
        return carried;
    }

    /** Every good, once for each copy. */
    public List<Good> all() {
        List<Good> all = carried();
        all.addAll(equipment.all());
        return all;
    }

    public boolean carries(Good good) {
        return placeOf(good).contains(good);
    }

    public boolean owns(Good good) {
        return carries(good) || (good instanceof Gear gear && equipment.all().contains(gear));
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

    /** Puts on a spare, and returns what it replaced, which is kept. */
    public List<Gear> equip(Gear spare) {
        spares.remove(spare);
        List<Gear> displaced = equipment.put(spare);
        spares.addAll(displaced);
        return displaced;
    }

    public void unequip(Gear gear) {
        if (equipment.remove(gear)) {
            spares.add(gear);
        }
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
