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

    public static final BotProfile WITHOUT_MECHANICS = new BotProfile(any -> true, true, true, false, false);

    /** It spends nothing on spells that it would never cast. */
    public static final BotProfile BRAWLER = new BotProfile(any -> false, false, true, true, true);

    boolean wants(Good good) {
        if (good instanceof Potion) {
            return drinks;
        }
        return !(good instanceof Spell spell) || elements.test(spell.element());
    }
}
