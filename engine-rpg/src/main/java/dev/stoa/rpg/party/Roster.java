package dev.stoa.rpg.party;

import dev.stoa.api.content.Content;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The heroes who can join a party. */
@Singleton
public final class Roster {
    private final Content content;
    private final Rulebook rules;
    private final GoodsCatalog catalog;
    private final boolean abilities;
    private final List<HeroKind> heroes;
    private final List<HeroKind> recommended;
    /** The perks that heroes have from the start. */
    private final List<Perk> ownRules;

    @Inject
    public Roster(Content content, Scenario scenario, Rulebook rules, GoodsCatalog catalog) {
        this.content = content;
        this.catalog = catalog;
        this.abilities = scenario.abilities();
        this.rules = rules;
        heroes = content.all(HeroKind.class);
        ownRules = content.all(Perk.class).stream()
                .filter(perk -> perk.hero().isPresent() && scenario.admits(perk))
                .toList();
        List<HeroKind> party = new ArrayList<>();
        scenario.party().forEach(heroClass -> firstFree(heroClass, party).ifPresent(party::add));
        int size = scenario.party().isEmpty()
                ? Amounts.MOST_IN_A_SIDE
                : scenario.party().size();
        heroes.stream()
                .filter(hero -> !party.contains(hero))
                .limit(size - party.size())
                .toList()
                .forEach(party::add);
        recommended = List.copyOf(party);
    }

    public List<HeroKind> heroes() {
        return heroes;
    }

    /** A hero of each class that the scenario names, or other heroes where a class has none. */
    public List<HeroKind> recommended() {
        return recommended;
    }

    public Hero recruit(HeroKind kind) {
        HeroClass heroClass = content.get(HeroClass.class, kind.heroClass());
        Optional<Ability> ability =
                heroClass.ability().filter(id -> abilities).map(id -> content.get(Ability.class, id));
        Hero hero = new Hero(kind, heroClass, ability, rules);
        ownRules.stream()
                .filter(perk -> perk.hero().orElseThrow().equals(kind.id()))
                .forEach(perk -> hero.take(perk, content));
        return hero;
    }

    public Hero restore(Hero.Saved saved) {
        return recruit(content.get(HeroKind.class, saved.id())).restored(saved, content, catalog);
    }

    /** Reads the party option: classes or hero ids joined by plus signs. A class stands for its first free hero. */
    public List<HeroKind> parse(String option) {
        List<String> names =
                Stream.of(option.split("\\+", -1)).map(String::strip).toList();
        if (names.size() > Amounts.MOST_IN_A_SIDE) {
            throw new OptionException("A party has one to three heroes, not " + names.size() + ".");
        }
        List<HeroKind> taken = new ArrayList<>();
        for (String name : names) {
            named(name).ifPresent(hero -> {
                if (taken.contains(hero)) {
                    throw new OptionException(
                            "The hero '" + hero.id() + "' is in the party twice; choose different heroes.");
                }
                taken.add(hero);
            });
        }
        List<HeroKind> party = new ArrayList<>();
        for (String name : names) {
            HeroKind hero = named(name).or(() -> firstFree(name, taken)).orElseThrow(() -> refusal(name));
            taken.add(hero);
            party.add(hero);
        }
        return List.copyOf(party);
    }

    private Optional<HeroKind> named(String id) {
        return content.find(HeroKind.class, id).or(() -> heroes.stream()
                .filter(hero -> hero.id().equalsIgnoreCase(id))
                .findFirst());
    }

    private Optional<HeroKind> firstFree(String heroClass, List<HeroKind> taken) {
        return heroes.stream()
                .filter(hero -> hero.heroClass().equalsIgnoreCase(heroClass) && !taken.contains(hero))
                .findFirst();
    }

    private OptionException refusal(String name) {
        List<String> known = new ArrayList<>(
                content.all(HeroClass.class).stream().map(HeroClass::id).toList());
        if (known.stream().anyMatch(name::equalsIgnoreCase)) {
            return new OptionException("There are not enough heroes of the class '" + name + "' for this party.");
        }
        heroes.forEach(hero -> known.add(hero.id()));
        return new OptionException("There is no hero or class '" + name + "'" + Spelling.hint(name, known));
    }
}
