package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.party.HeroView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Picks from the spells that a hero knows. */
public final class Spellbook {
    private Spellbook() {}

    /** Of each element, in the content's order, the strongest spell that passes a test; of equals, the first learnt. */
    public static List<Spell> strongest(HeroView hero, List<Element> elements, Predicate<Spell> usable) {
        List<Spell> known = hero.spells();
        List<Spell> strongest = new ArrayList<>(known.size());
        for (Element element : known.isEmpty() ? List.<Element>of() : elements) {
            Spell best = null;
            for (Spell spell : known) {
                if (spell.element().equals(element.id())
                        && usable.test(spell)
                        && (best == null || spell.maxDamage() > best.maxDamage())) {
                    best = spell;
                }
            }
            if (best != null) {
                strongest.add(best);
            }
        }
        return strongest;
    }
}
