package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.combat.HeroActions;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.Roster;
import dev.stoa.rpg.world.World;
import jakarta.inject.Inject;
import java.util.Optional;

/** The rules and content that all games of one wired scenario share. Immutable. */
public record Setting(
        Scenario scenario,
        Rulebook rules,
        Difficulty difficulty,
        Content content,
        GoodsCatalog catalog,
        Roster roster,
        Bestiary bestiary,
        World world,
        Combat combat,
        HeroActions heroActions,
        EffectResolver effects) {
    @Inject
    public Setting {}

    /** A hero's signature ability, if the class and the scenario have one. */
    public Optional<Ability> abilityOf(Hero hero) {
        return scenario.abilities()
                ? hero.heroClass().ability().map(id -> content.get(Ability.class, id))
                : Optional.empty();
    }
}
