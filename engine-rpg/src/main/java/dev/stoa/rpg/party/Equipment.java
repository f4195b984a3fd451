package dev.stoa.rpg.party;

import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.content.Weapon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** What a hero wears and holds: one worn armor, and two hands for weapons and at most one shield. */
public final class Equipment {
    private static final int HANDS = 2;

    private final List<Gear> equipped = new ArrayList<>();
    private List<HeldTrigger> triggers = List.of();
    private int damage;
    private int defence;
    private int pierce;
    private int accuracy;
    private int dexterity;

    public List<Gear> all() {
        return Collections.unmodifiableList(equipped);
    }

    /** What must come off for some gear to go on: armor in the same place, then whatever frees enough hands. */
    public List<Gear> displacedBy(Gear gear) {
        List<Gear> displaced = new ArrayList<>(HANDS);
        List<Gear> held = new ArrayList<>(HANDS);
        int hands = gear.hands();
        for (Gear other : equipped) {
            if (gear instanceof Armor && other instanceof Armor && (gear.hands() == 0) == (other.hands() == 0)) {
                displaced.add(other);
            } else if (other.hands() > 0) {
                held.add(other);
                hands += other.hands();
            }
        }
        if (hands > HANDS) {
            held.sort(Comparator.comparingInt(Equipment::keepOrder));
            for (int i = 0; hands > HANDS; i++) {
                displaced.add(held.get(i));
                hands -= held.get(i).hands();
            }
        }
        return displaced;
    }

    /** The weakest weapon is given up first, and a shield last. */
    private static int keepOrder(Gear gear) {
        return gear instanceof Weapon weapon ? weapon.damage() : Integer.MAX_VALUE;
    }

    /** Returns what came off. */
    List<Gear> put(Gear gear) {
        List<Gear> displaced = displacedBy(gear);
        displaced.forEach(equipped::remove);
        equipped.add(gear);
        addUp();
        return displaced;
    }

    boolean remove(Gear gear) {
        boolean removed = equipped.remove(gear);
        addUp();
        return removed;
    }

    /** A copy with some gear put on, for showing figures before and after. */
    public Equipment with(Gear gear) {
        Equipment copy = new Equipment();
        copy.equipped.addAll(equipped);
        copy.put(gear);
        return copy;
    }

    List<HeldTrigger> triggers() {
        return triggers;
    }

    private void addUp() {
        triggers = HeldTrigger.of(equipped);
        damage = 0;
        defence = 0;
        pierce = 0;
        accuracy = 0;
        dexterity = 0;
        for (Gear gear : equipped) {
            if (gear instanceof Weapon weapon) {
                damage += weapon.damage();
                dexterity += weapon.dexterity();
                pierce = Math.max(pierce, weapon.pierce());
                accuracy = Math.max(accuracy, weapon.accuracy());
            } else if (gear instanceof Armor armor) {
                defence += armor.defence();
            }
        }
    }

    public int damage() {
        return damage;
    }

    public int defence() {
        return defence;
    }

    public int pierce() {
        return pierce;
    }

    public int accuracy() {
        return accuracy;
    }

    public int dexterity() {
        return dexterity;
    }

    /** Such as {@code " in place of Oak Club"}, or nothing if the gear fits. */
    public String replacing(Gear gear) {
        List<Gear> displaced = displacedBy(gear);
        return displaced.isEmpty()
                ? ""
                : " in place of " + displaced.stream().map(Gear::name).collect(Collectors.joining(" and "));
    }
}
