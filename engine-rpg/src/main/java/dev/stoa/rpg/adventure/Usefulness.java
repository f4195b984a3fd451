package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.NamedConditions;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Requirement;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Modifier;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether a perk or a relic could do anything for a hero, with the spells, skills and gear that the party has now. */
public final class Usefulness {
    private static final Set<Modifier> FOR_ALLIES = EnumSet.of(Modifier.SHIELDS_ALLIES, Modifier.DRAWS_BLOWS);

    private final List<? extends HeroView> party;
    private final Content content;
    private final Rulebook rules;

    /** The ids of the conditions that someone in the party can give. */
    private final Set<String> inflicted = new HashSet<>();

    public Usefulness(List<? extends HeroView> party, Rulebook rules, Content content) {
        this.party = party;
        this.content = content;
        this.rules = rules;

        for (HeroView hero : party) {
            List<Effect> effects = new ArrayList<>();
            hero.spells().forEach(spell -> {
                inflicted.add(content.get(Element.class, spell.element()).condition());
                effects.addAll(spell.effects());
            });
            hero.abilities().forEach(ability -> effects.addAll(ability.effects()));
            hero.triggers().forEach(held -> effects.addAll(held.trigger().effects()));
            inflicted.addAll(NamedConditions.in(effects));
        }
    }

    public boolean toAnyone(Relic relic) {
        return relic.triggers().isEmpty() || party.stream().anyMatch(hero -> anyWorks(hero, relic));
    }

    /** Whether it could help a party of this size, given the right spells and gear. */
    public boolean suitsTheParty(Relic relic) {
        return relic.triggers().isEmpty()
                || relic.triggers().stream()
                        .flatMap(trigger -> trigger.effects().stream())
                        .anyMatch(effect -> helps(effect, true));
    }

    boolean to(HeroView hero, Perk perk) {
        return perk.skill().isPresent()
                || perk.defence() > 0
                || anyWorks(hero, perk)
                || perk.stats().keySet().stream()
                        .anyMatch(stat -> (stat != Stat.MAGIC && stat != Stat.DEXTERITY)
                                || !hero.spells().isEmpty());
    }

    private boolean anyWorks(HeroView hero, TriggerSource source) {
        return source.allTriggers().stream()
                .anyMatch(trigger -> canGoOff(hero, trigger)
                        && trigger.effects().stream()
                                .anyMatch(effect -> helps(
                                        effect,
                                        (effect.on() == Effect.Aim.SELF ? Stream.of(hero) : party.stream())
                                                .anyMatch(reached ->
                                                        !reached.spells().isEmpty()))));
    }

    private boolean canGoOff(HeroView hero, Trigger trigger) {
        boolean comes =
                switch (trigger.when()) {
                    case CAST -> !hero.spells().isEmpty();
                    case GUARD -> rules.guard() > 0;
                    case FOE_GUARD -> false;
                    default -> true;
                };
        return comes
                && trigger.only()
                        .flatMap(Requirement::element)
                        .map(element -> hero.spells().stream()
                                .anyMatch(spell -> spell.element().equals(element)))
                        .orElse(true)
                && trigger.only()
                        .flatMap(Requirement::targetIs)
                        .map(inflicted::contains)
                        .orElse(true);
    }

    /** Magic is no use without spells, and a shield for allies none without allies. */
    private boolean helps(Effect effect, boolean reachesSpells) {
        return effect.worth(new Appraisal() {
                    @Override
                    public double minor() {
                        return 1;
                    }

                    @Override
                    public double magic(int percent) {
                        return reachesSpells ? 1 : 0;
                    }

                    @Override
                    public double condition(String condition, int amount, int rounds) {
                        return party.size() == 1
                                        && content.get(Condition.class, condition).modifiers().stream()
                                                .anyMatch(FOR_ALLIES::contains)
                                ? 0
                                : 1;
                    }
                })
                > 0;
    }
}
