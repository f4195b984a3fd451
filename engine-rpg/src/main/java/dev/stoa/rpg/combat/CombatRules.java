package dev.stoa.rpg.combat;

import dev.stoa.api.content.Content;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.DamageFormula;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** All that a scenario's fights are played by. */
public record CombatRules(
        DamageFormula formula,
        Bestiary bestiary,
        Rulebook rulebook,
        Content content,
        List<Element> elements,
        Map<String, Condition> conditionByElement) {
    @Inject
    public CombatRules(DamageFormula formula, Bestiary bestiary, Rulebook rulebook, Content content) {
        this(
                formula,
                bestiary,
                rulebook,
                content,
                content.all(Element.class),
                content.all(Element.class).stream()
                        .collect(Collectors.toMap(
                                Element::id, element -> content.get(Condition.class, element.condition()))));
    }

    /** The odds in a fight as it stands whenever they are asked for. */
    public FightOdds in(FightView fight) {
        return new FightOdds(this, fight, Cause.NONE);
    }

    /** A spell with nothing in its way, for showing its raw damage outside a fight. */
    public Blow unopposed(HeroView caster, Spell spell) {
        return formula.spell(caster, spell, caster, 0);
    }

    public Condition condition(String id) {
        return content.find(Condition.class, id)
                .orElseThrow(() -> new IllegalArgumentException("There is no condition '" + id + "'"
                        + Spelling.hint(
                                id,
                                content.all(Condition.class).stream()
                                        .map(Condition::id)
                                        .toList())));
    }

    public Element elementOf(Spell spell) {
        return content.get(Element.class, spell.element());
    }

    /** What a spell gives its target. */
    public Condition conditionOf(Spell spell) {
        return Objects.requireNonNull(conditionByElement.get(spell.element()));
    }

    /** A copy of a fight that later turns leave as it is. */
    public FightView copyOf(FightView fight) {
        return ((Fight) fight).copy(bestiary);
    }
}
