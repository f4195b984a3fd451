package dev.stoa.rpg.bot;

import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import java.util.EnumSet;
import java.util.Set;

/**
 * What a bot is willing to use. Taking one thing away from the tactician shows what that thing is worth.
 *
 * @param elements the spells that it buys and casts
 * @param guards whether it guards
 * @param drinks whether it buys and drinks potions
 * @param onlyAttacks whether it does nothing in a fight but attack
 */
record BotProfile(Set<Element> elements, boolean guards, boolean drinks, boolean onlyAttacks) {
    static final BotProfile TACTICIAN = new BotProfile(Set.of(Element.values()), true, true, false);

    /** It spends nothing on spells that it would never cast. */
    static final BotProfile BRAWLER = new BotProfile(Set.of(), false, true, true);

    static BotProfile without(Element element) {
        return new BotProfile(EnumSet.complementOf(EnumSet.of(element)), true, true, false);
    }

    boolean wants(Good good) {
        if (good instanceof Potion) {
            return drinks;
        }
        return !(good instanceof Spell spell) || elements.contains(spell.element());
    }
}
