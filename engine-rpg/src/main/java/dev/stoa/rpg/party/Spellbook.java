package dev.stoa.rpg.party;

import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Spell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The spells that a hero knows. */
public final class Spellbook {
    private final List<Spell> learnt = new ArrayList<>();
    /** By an element's id, the strongest first; of equals, the first learnt. */
    private final Map<String, List<Spell>> byElement = new HashMap<>();
    /** The same lists in the order of the elements, once they have been asked for. */
    private final List<List<Spell>> inOrder = new ArrayList<>();

    /** In the order in which they were learnt. */
    List<Spell> all() {
        return learnt;
    }

    void add(Spell spell) {
        learnt.add(spell);
        inOrder.clear();
        List<Spell> alike = byElement.computeIfAbsent(spell.element(), any -> new ArrayList<>());
        alike.add(spell);
        alike.sort(Comparator.comparingInt(Spell::maxDamage).reversed());
    }

    void remove(Spell spell) {
        if (learnt.remove(spell)) {
            of(spell.element()).remove(spell);
        }
    }

    /** Those of one element, the strongest first. */
    public List<Spell> of(String element) {
        return byElement.getOrDefault(element, List.of());
    }

    /** Of each of the game's elements in turn, the strongest spell that costs at most some magic. */
    public List<Spell> strongest(List<Element> elements, int magic) {
        if (learnt.isEmpty()) {
            return List.of();
        }
        if (inOrder.isEmpty()) {
            elements.forEach(element -> inOrder.add(byElement.getOrDefault(element.id(), new ArrayList<>(0))));
        }
        List<Spell> strongest = new ArrayList<>(inOrder.size());
        for (List<Spell> alike : inOrder) {
            for (Spell spell : alike) {
                if (spell.magicCost() <= magic) {
                    strongest.add(spell);
                    break;
                }
            }
        }
        return strongest;
    }
}
