package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.PartyCommands;
import dev.stoa.rpg.adventure.Players;
import dev.stoa.rpg.content.Figures;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.Roster;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** The party screen. Its first item sets out with the recommended party. */
record PartyScene(PartyCommands commands, Roster roster) {
    @Inject
    PartyScene {}

    Scene scene(AdventureView game) {
        boolean recommended = game.heroes().isEmpty();
        List<MenuItem> items = new ArrayList<>();
        items.add(MenuItems.item("Set out", commands.start(game))
                .withKey('s')
                .withNote(MenuItems.note(
                        recommended
                                ? "recommended party"
                                : commands.start(game).allowed() ? game.heroes().size() + " picked" : ""))
                .withDetail(Text.of(
                        recommended
                                ? "Start with the party above, or pick one to three heroes of your own from this list."
                                : "Start with the heroes you picked.")));
        items.addAll(MenuItems.numbered(
                roster.heroes().stream().map(kind -> candidate(game, kind)).toList()));
        View party = new Panel(
                recommended ? "Recommended party" : "Your party", CharacterSheets.table(game, commands.party(game)));
        Text owners = PlayersText.owners(game, commands.party(game));
        Text opening = Text.of(game.scenario().opening() + "\n").then(owners);
        Picture stage = inARow(commands.party(game), Style.INFO);
        return Scene.of(game.scenario().name(), Split.rows(opening, party))
                .withLargeBody(Split.rows(opening, stage, party).weighted(0, 1, 0))
                .withMenu(new Menu(
                        game.players().count() == 1
                                ? "Choose your party"
                                : Players.name(game.players().toMove()) + ", choose a hero",
                        items));
    }

    private MenuItem candidate(AdventureView game, HeroKind kind) {
        HeroView hero = roster.recruit(kind);
        Text note = MenuItems.note(hero.heroClass().name())
                .then(
                        game.hero(kind.id()) == null
                                        || !commands.toggle(game, kind).allowed()
                                ? ""
                                : " picked",
                        Style.GAIN);
        return MenuItems.item(kind.name(), commands.toggle(game, kind))
                .withNote(note)
                .withDetail(Split.columns(
                                figure(hero),
                                MenuItems.lines(
                                        Text.of("Str " + hero.strength() + "  Dex " + hero.dexterity() + "  Agi "
                                                + hero.agility() + "  Magic " + hero.maxMagic()),
                                        MenuItems.lines(hero.perks().stream()
                                                .map(own -> Text.of(own.name() + ": " + own.description(), Style.GAIN))
                                                .toList()),
                                        Text.of(hero.heroClass().description()),
                                        Text.of(
                                                hero.ability()
                                                        .map(ability -> ability.name() + ": " + ability.description())
                                                        .orElse(""),
                                                Style.SPECIAL),
                                        MenuItems.note(kind.description())))
                        .weighted(0, 1));
    }

    static Picture figure(HeroView hero) {
        return Picture.of(Figures.of(hero.heroClass()), Style.INFO);
    }

    static Picture inARow(List<? extends HeroView> heroes, Style style) {
        return StagePicture.of(
                heroes.stream()
                        .map(hero ->
                                new StagePicture.Actor(Picture.of(Figures.of(hero.heroClass()), style), hero.name()))
                        .toList(),
                Style.SAND);
    }
}
