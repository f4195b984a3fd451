package dev.stoa.rpg.party;

import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Potion;
import java.util.ArrayList;
import java.util.List;

/** Money, spare gear and potions: one hero's, or the whole party's. */
final class Bag {
    final List<Gear> spares = new ArrayList<>();
    final List<Potion> potions = new ArrayList<>();
    int money;

    /** The heroes who use it. */
    int users = 1;
}
