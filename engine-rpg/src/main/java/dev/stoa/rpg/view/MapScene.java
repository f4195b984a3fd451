package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The map beside the party, with a line about what can be done here. */
record MapScene(MapMenu menu, SiteText siteText, Bestiary bestiary, LargeViews large) {
    private static final int WOUNDED = 45;
    private static final int LEGEND_WIDTH = 29;

    @Inject
    MapScene {}

    Scene scene(AdventureView game) {
        MapGrid picture = new MapGrid(game);
        List<View> side = new ArrayList<>(supplies(game));
        side.addAll(PlayersText.roster(game));
        List<View> sheets = new ArrayList<>(side);
        for (HeroView hero : game.heroes()) {
            List<View> lines = List.of(
                    Text.of(hero.name(), Style.STRONG)
                            .then(" " + CharacterSheets.rank(hero), Style.MUTED)
                            .then(
                                    game.scenario().sharedBag()
                                            ? ""
                                            : "  " + hero.inventory().money() + " gold",
                                    Style.WARNING),
                    CharacterSheets.health(hero, Text.of("MP " + hero.magic(), Style.INFO)));
            side.addAll(lines);
            sheets.addAll(lines);
            sheets.add(LargeViews.hero(hero));
        }
        Text hint = hint(game);
        View compact = Split.rows(Split.rows(side), hint, picture.legend(LEGEND_WIDTH));
        side.add(MenuItems.lines(Text.of(" "), hint, Text.of(" "), picture.legend(LEGEND_WIDTH)));
        View body = Split.columns(
                        picture.grid(bestiary, false),
                        game.onRoad() || game.players().count() > 1
                                ? new FirstFit(List.of(Split.rows(side), compact))
                                : Split.rows(side))
                .weighted(3, 2);
        Menu choices = game.phase() == AdventureView.Phase.ERRANDS ? menu.errands(game) : menu.menu(game);
        List<MenuItem> places = choices.items().stream()
                .filter(item -> item.key().equals(Optional.of(TravelMenu.KEY)))
                .flatMap(item -> item.children().stream())
                .toList();
        View square = Split.rows(picture.grid(bestiary, true), picture.legend(3 * LEGEND_WIDTH), hint);
        return Scene.of(title(game), body)
                .withLargeBody(large.map(game, square, places, Split.rows(sheets)))
                .withMenu(choices);
    }

    private static List<View> supplies(AdventureView game) {
        int water = game.journal().water();
        return game.onRoad()
                ? List.of(Split.rows(new Meter(
                                "Water",
                                water,
                                game.waterCapacity(),
                                water * 4 < game.waterCapacity() ? Style.DANGER : Style.WATER)
                        .tracked("water supply")))
                : List.of();
    }

    private static String title(AdventureView game) {
        int stages = game.stageCount();
        return game.stage().name()
                + (stages > 1 ? " · region " + game.stageNumber() + " of " + stages : "")
                + (game.scenario().lives() > 0
                        ? " · lives " + game.livesLeft()
                        : " · fights won " + game.statistics().wins())
                + (game.scenario().sharedBag() ? " · " + game.money() + " gold" : "");
    }

    /** What is at hand, or else what a newcomer should try next. */
    private Text hint(AdventureView game) {
        if (game.phase() == AdventureView.Phase.ERRANDS) {
            return Text.EMPTY;
        }
        boolean unarmed = game.ownHeroes().stream()
                .allMatch(hero -> hero.inventory().all().isEmpty());
        List<Site> fights = MapMenu.fightsAtHand(game.area());
        if (!fights.isEmpty()) {
            Site site = fights.get(0);
            String rank =
                    switch (site.kind()) {
                        case ELITE -> "Elite: strong, but optional.";
                        case BOSS -> game.onRoad() ? "The boss: nobody can flee." : "The boss: rest and shop first.";
                        default -> "";
                    };
            return MenuItems.lines(
                    Text.of(rank, Style.WARNING),
                    siteText.roster(site),
                    siteText.fork(game, site),
                    unarmed
                            ? Text.of("Nobody is armed! t travels back to the market.", Style.WARNING)
                            : tip("f fights, v studies them."));
        }
        Site here = game.here();
        if (here != null && !game.atMarket()) {
            return MenuItems.lines(tip(siteText.prompt(game, here)), siteText.fork(game, here));
        }

        if (game.atMarket()) {
            return tip(
                    unarmed
                            ? "A market, and nobody is armed. Press b to buy, or a twice to let the trader choose."
                            : "A market: b buys, s sells and a gives advice. " + moving(game));
        }
        if (unarmed) {
            return tip("Nobody is armed. Walk to a market (M) before you meet a monster.");
        }
        return onTheWay(game);
    }

    private static Text onTheWay(AdventureView game) {
        if (game.onRoad() && game.journal().water() == 0) {
            return Text.of(
                    "No water: blows are weaker, and steps hurt. Find a well (O) or a new market.", Style.DANGER);
        }
        if (game.heroes().stream().anyMatch(hero -> hero.healthPercent() < WOUNDED)) {
            return Text.of(
                    "Wounds carry over. d drinks a potion"
                            + (game.charted() ? "; t travels to a shrine or the market." : "; markets sell them."),
                    Style.WARNING);
        }
        return tip(moving(game) + (game.charted() && !game.onRoad() ? " t travels to a known place." : "")
                + " The menu has the rest.");
    }

    private static String moving(AdventureView game) {
        return game.onRoad()
                ? "t weighs up where to go."
                : game.charted() ? "x explores, and stops at danger." : "The arrows walk.";
    }

    private static Text tip(String words) {
        return Text.of(words, Style.INFO);
    }
}
