package dev.stoa.rpg.party;

import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import java.util.ArrayList;
import java.util.List;

/** All that a hero owns, to be read. */
public interface InventoryView {
    int money();

    /** False for a hero who uses another's bag and purse. */
    boolean keepsBag();

    /** The heroes who use this hero's bag and purse. */
    int bagUsers();

    Equipment equipment();

    List<Gear> spares();

    List<Potion> potions();

    List<Spell> spells();

    Spellbook spellbook();

    boolean carries(Good good);

    /** Every good that is not equipped. */
    default List<Good> carried() {
        List<Good> carried = new ArrayList<>(spares());
        carried.addAll(potions());
        carried.addAll(spells());
        return carried;
    }

    /** Every good, once for each copy. */
    default List<Good> all() {
        List<Good> all = carried();
        all.addAll(equipment().all());
        return all;
    }

    default boolean owns(Good good) {
        return carries(good) || (good instanceof Gear gear && equipment().all().contains(gear));
    }
}
