package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Spell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tells what a spell is better at than a cheaper one of its element in the same market, since their figures may look much alike. */
final class SpellComparison {
    private SpellComparison() {}

    /** Empty unless the market has a cheaper spell with at least nine tenths of this one's top damage. */
    static Text of(Spell spell, List<Good> stock) {
        return stock.stream()
                .filter(Spell.class::isInstance)
                .map(Spell.class::cast)
                .filter(other -> other.element().equals(spell.element())
                        && other.cost() < spell.cost()
                        && other.maxDamage() * 10L >= spell.maxDamage() * 9L)
                .max(Comparator.comparingInt(Spell::cost))
                .map(other -> compared(spell, other))
                .orElse(Text.EMPTY);
    }

    private static Text compared(Spell spell, Spell cheaper) {
        List<String> better = new ArrayList<>();
        if (spell.maxDamage() > cheaper.maxDamage()) {
            better.add("+" + (spell.maxDamage() - cheaper.maxDamage()) + " damage at high dexterity");
        }
        if (spell.minDamage() > cheaper.minDamage()) {
            better.add("+" + (spell.minDamage() - cheaper.minDamage()) + " damage at low dexterity");
        }
        if (spell.magicCost() < cheaper.magicCost()) {
            better.add((cheaper.magicCost() - spell.magicCost()) + " less magic");
        }
        if (spell.reduction() > cheaper.reduction()) {
            better.add("weakens more");
        }
        if (spell.rounds() > cheaper.rounds()) {
            better.add("lasts longer");
        }
        if (spell.sure() && !cheaper.sure()) {
            better.add("never dodged");
        }
        if (!cheaper.effects().containsAll(spell.effects())) {
            better.add("another effect");
        }
        return better.isEmpty()
                ? Text.of(cheaper.name() + " is cheaper, and no worse", Style.WARNING)
                : Text.of("Over " + cheaper.name() + ": " + String.join(", ", better), Style.INFO);
    }
}
