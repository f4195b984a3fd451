package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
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
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** What a large window shows beside the map and the fight. Each part has a shorter form for when it would not fit. */
record LargeViews(Content content) {
    private static final int MOST_PLACES = 5;

    @Inject
    LargeViews {}

    /** The sides with any portrait, and under them a sheet for each fighter and the relics. */
    View fight(AdventureView game, FightView fight, Split sides, Text hint) {
        View top = Split.rows(
                fight.monsters().stream()
                        .flatMap(monster -> portrait(monster).stream())
                        .findFirst()
                        .map(picture -> Split.columns(sides, picture).weighted(1, 0))
                        .orElse(sides),
                hint);
        View heroes = Split.columns(game.heroes().stream()
                .map(hero -> new Panel(hero.name(), hero(hero)))
                .toArray(View[]::new));
        View monsters = Split.columns(fight.monsters().stream()
                .map(monster -> new Panel(monster.name(), monster(monster)))
                .toArray(View[]::new));
        return new FirstFit(List.of(
                Split.rows(top, heroes, monsters, relics(game, true)),
                Split.rows(top, heroes, monsters, relics(game, false)),
                Split.rows(top, heroes, relics(game, false))));
    }

    /** The map with the nearest places, beside the party's sheets and the relics. */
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
                        new FirstFit(
                                List.of(Split.rows(party, relics(game, true)), Split.rows(party, relics(game, false)))))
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

    private View relics(AdventureView game, boolean withRules) {
        List<Relic> held = game.journal().relics();
        if (held.isEmpty()) {
            return Text.EMPTY;
        }
        return new Panel(
                "Relics",
                withRules
                        ? MenuItems.lines(held.stream()
                                .map(relic -> RelicScene.describe(relic, game.level(), content))
                                .toList())
                        : MenuItems.names(held.stream().map(Relic::name), Style.SPECIAL));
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
