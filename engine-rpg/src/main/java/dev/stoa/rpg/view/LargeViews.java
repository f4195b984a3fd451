package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Picture;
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
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a large window shows beside the map and the fight. Each part has a shorter form for when it would not fit. */
record LargeViews(ActiveScreens mechanics) {
    private static final int MOST_PLACES = 5;

    @Inject
    LargeViews {}

    /** The fight over a sheet for each fighter and those of the mechanics. Smaller windows go without the sheets, one row of them after another. */
    static View fight(FightPicture picture, Scenery scenery, View hint, Supplier<List<View>> sheets) {
        FightView fight = picture.fight();
        List<View> drawings = picture.largeDrawings(scenery);
        View top = Split.rows(drawings.get(0), hint);
        View heroes = row(fight.heroes(), hero -> new Panel(hero.name(), hero(hero)));
        View monsters = row(fight.monsters(), monster -> new Panel(monster.name(), monster(monster)));
        List<View> forms = sheets.get();
        List<View> choices = new ArrayList<>(List.of(
                Split.rows(top, heroes, monsters, forms.get(0)),
                Split.rows(top, heroes, forms.get(1)),
                Split.rows(top, heroes)));
        drawings.forEach(drawing -> choices.add(Split.rows(drawing, hint)));
        return new FirstFit(choices);
    }

    /**
     * The map beside the party's sheets, the nearest places and the mechanics' sheets. Where that would leave no room to draw the map twice as
     * wide, the party stands in a row beneath it instead.
     */
    View map(
            AdventureView game,
            Grid map,
            List<View> heading,
            View notes,
            List<MenuItem> places,
            Function<HeroView, List<View>> brief) {
        View twiceAsWide = Picture.of(List.of(" ".repeat(2 * game.area().width())), Style.PLAIN);
        List<View> side = new ArrayList<>(heading);
        game.heroes()
                .forEach(hero -> side.add(
                        Split.columns(PartyScene.figure(hero), Split.rows(Split.rows(brief.apply(hero)), hero(hero)))
                                .weighted(0, 1)));
        View party = Split.rows(side);
        View ahead = places.isEmpty()
                ? Text.EMPTY
                : new Panel(
                        "Ahead",
                        new Table(
                                List.of(),
                                places.stream()
                                        .filter(place -> !place.note().spans().isEmpty())
                                        .limit(MOST_PLACES)
                                        .map(place -> MenuItems.row(place.label(), place.note()))
                                        .toList()));
        List<View> forms = sheets(game).get();
        View beside = new FirstFit(List.of(
                Split.rows(party, ahead, forms.get(0)),
                Split.rows(party, ahead, forms.get(1)),
                Split.rows(party, forms.get(1))));
        return new FirstFit(List.of(
                Split.columns(Split.rows(map, twiceAsWide, notes).weighted(1, 0, 0), beside)
                        .weighted(2, 1),
                Split.rows(map, Split.rows(heading), row(game.heroes(), hero -> Split.rows(brief.apply(hero))), notes)
                        .weighted(1, 0, 0, 0)));
    }

    private static <T> View row(List<? extends T> fighters, Function<T, View> sheet) {
        return Split.columns(fighters.stream().map(sheet).toArray(View[]::new));
    }

    private static Text hero(HeroView hero) {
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
}
