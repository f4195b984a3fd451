package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a large window shows beside the map and the fight. Each part has a shorter form for when it would not fit. */
record LargeViews(ActiveScreens mechanics) {
    private static final int MOST_PLACES = 5;

    @Inject
    LargeViews {}

    /** The sides with any portrait, and under them a sheet for each fighter and those of the mechanics. */
    static View fight(FightView fight, View sides, View hint, Supplier<List<View>> sheets) {
        View top = Split.rows(
                fight.monsters().stream()
                        .flatMap(monster -> portrait(monster).stream())
                        .findFirst()
                        .<View>map(picture -> Split.columns(sides, picture).weighted(1, 0))
                        .orElse(sides),
                hint);
        View heroes = Split.columns(fight.heroes().stream()
                .map(hero -> new Panel(hero.name(), hero(hero)))
                .toArray(View[]::new));
        View monsters = Split.columns(fight.monsters().stream()
                .map(monster -> new Panel(monster.name(), monster(monster)))
                .toArray(View[]::new));
        List<View> forms = sheets.get();
        return new FirstFit(List.of(
                Split.rows(top, heroes, monsters, forms.get(0)),
                Split.rows(top, heroes, monsters, forms.get(1)),
                Split.rows(top, heroes, forms.get(1))));
    }

    /** The map with the nearest places, beside the sheets of the party and the mechanics. */
    View map(AdventureView game, View map, List<MenuItem> places, View party) {
        View ahead = new Panel(
                "Ahead",
                new Table(
                        List.of(),
                        places.stream()
                                .filter(place -> !place.note().spans().isEmpty())
                                .limit(MOST_PLACES)
                                .map(place -> MenuItems.row(place.label(), place.note()))
                                .toList()));
        return Split.columns(
                        places.isEmpty() ? map : new FirstFit(List.of(Split.rows(map, ahead), map)),
                        new FirstFit(sheets(game).get().stream()
                                .<View>map(form -> Split.rows(party, form))
                                .toList()))
                .weighted(2, 1);
    }

    static Text hero(HeroView hero) {
        return MenuItems.lines(
                Text.of("Attack " + hero.minDamage() + ", defence " + hero.defence() + ", xp " + hero.experience() + "/"
                        + hero.experienceNeeded()),
                MenuItems.names(hero.inventory().equipment().all().stream().map(Gear::name), Style.PLAIN),
                MenuItems.names(hero.spells().stream().map(Spell::name), Style.INFO),
                MenuItems.names(hero.perks().stream().map(Perk::name).distinct(), Style.SPECIAL));
    }

    private static Text monster(MonsterView monster) {
        return MenuItems.lines(
                Text.of("Damage " + RulesText.range(monster.minDamage(), monster.maxDamage()) + ", defence "
                        + monster.defence()),
                MenuItems.names(monster.species().pattern().stream().map(Move::name), Style.WARNING),
                MenuItems.note(monster.species().kind().description()));
    }

    /** The panel of the first mechanic that has one, in full and in short. The supplier does not read the game. */
    Supplier<List<View>> sheets(AdventureView game) {
        return mechanics.first(game, screens -> screens.sheet(game)).orElse(() -> List.of(Text.EMPTY, Text.EMPTY));
    }

    static Optional<View> portrait(MonsterView monster) {
        List<String> lines = monster.species().kind().portrait();
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(
                        List.of(),
                        lines.stream()
                                .map(line -> List.of(Text.of(line, monster.standing() ? Style.DANGER : Style.MUTED)))
                                .toList()));
    }
}
