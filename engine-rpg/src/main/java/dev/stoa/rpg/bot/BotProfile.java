package dev.stoa.rpg.bot;

import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import java.util.function.Predicate;

/**
 * What a bot is willing to use. Taking one thing away from the tactician shows what that thing is worth.
 *
 * @param elements the ids of those whose spells it buys and casts
 * @param guards whether it guards
 * @param drinks whether it buys and drinks potions
 * @param onlyAttacks whether it does nothing in a fight but attack
 * @param usesMechanics whether it takes the actions that mechanics add
 */
public record BotProfile(
        Predicate<String> elements, boolean guards, boolean drinks, boolean onlyAttacks, boolean usesMechanics) {
    public static final BotProfile TACTICIAN = new BotProfile(any -> true, true, true, false, true);

    /** It spends nothing on spells that it would never cast. */
    public static final BotProfile BRAWLER = new BotProfile(any -> false, false, true, true, true);

    BotProfile withoutElement(String element) {
        return new BotProfile(id -> !id.equals(element), guards, drinks, onlyAttacks, usesMechanics);
    }

    BotProfile withoutGuarding() {
        return new BotProfile(elements, false, drinks, onlyAttacks, usesMechanics);
    }

    BotProfile withoutPotions() {
        return new BotProfile(elements, guards, false, onlyAttacks, usesMechanics);
    }

    public BotProfile withoutMechanics() {
        return new BotProfile(elements, guards, drinks, onlyAttacks, false);
    }

    boolean wants(Good good) {
        if (good instanceof Potion) {
            return drinks;
        }
        return !(good instanceof Spell spell) || elements.test(spell.element());
    }
}
