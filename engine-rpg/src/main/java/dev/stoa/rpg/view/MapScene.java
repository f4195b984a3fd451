package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The map beside the party, with a line about what can be done here. */
record MapScene(MapMenu menu, SiteText siteText, MapStyle style, ActiveScreens mechanics, LargeViews large) {
    private static final int WOUNDED = 45;
    private static final int LEGEND_WIDTH = 29;

    @Inject
    MapScene {}

    Scene scene(AdventureView game) {
        MapGrid picture = new MapGrid(game, style);
        List<View> side = heading(game);
        boolean crowded = !side.isEmpty();
        game.heroes().forEach(hero -> side.addAll(lines(game, hero)));
        Text hint = hint(game);
        Text legend = picture.legend(LEGEND_WIDTH);
        View compact = Split.rows(Split.rows(side), hint, legend);
        side.add(MenuItems.lines(Text.of(" "), hint, Text.of(" "), legend));
        View body = Split.columns(
                        picture.grid(), crowded ? new FirstFit(List.of(Split.rows(side), compact)) : Split.rows(side))
                .weighted(3, 2);
        return Scene.of(title(game), body)
                .withMenu(game.phase() == AdventureView.Phase.ERRANDS ? menu.errands(game) : menu.menu(game));
    }

    View largeBody(AdventureView game) {
        MapGrid picture = new MapGrid(game, style);
        List<MenuItem> places = game.phase() == AdventureView.Phase.ERRANDS
                ? List.of()
                : style.journeys(game).stream()
                        .flatMap(item -> item.children().stream())
                        .toList();
        View notes = Split.rows(picture.legend(3 * LEGEND_WIDTH), hint(game));
        return large.map(game, picture.grid(), heading(game), notes, places, hero -> lines(game, hero));
    }

    private static List<View> heading(AdventureView game) {
        List<View> heading = new ArrayList<>(ActiveScreens.panels(game));
        heading.addAll(PlayersText.roster(game));
        return heading;
    }

    private static List<View> lines(AdventureView game, HeroView hero) {
        Text name = Text.of(hero.name(), Style.STRONG);
        Text magic = Text.of("  MP " + hero.magic(), Style.INFO);
        Optional<String> gold = game.purses().own(hero).map(purse -> "  " + purse.money());
        return List.of(
                MenuItems.line(Stream.of(
                        name.then(" " + CharacterSheets.rank(hero), Style.MUTED)
                                .then(magic)
                                .then(gold.map(amount -> amount + " gold").orElse(""), Style.WARNING),
                        name.then(" Lv" + hero.level(), Style.MUTED)
                                .then(magic)
                                .then(gold.map(amount -> amount + "g").orElse(""), Style.WARNING))),
                CharacterSheets.health(hero, Text.EMPTY));
    }

    private static String title(AdventureView game) {
        int stages = game.stageCount();
        return game.stage().name()
                + (stages > 1 ? " · region " + game.stageNumber() + " of " + stages : "")
                + (game.scenario().lives() > 0
                        ? " · lives " + game.livesLeft()
                        : " · fights won " + game.statistics().wins())
                + game.purses()
                        .common(game.heroes())
                        .map(purse -> " · " + purse.money() + " gold")
                        .orElse("");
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
                        case BOSS -> style.words().boss();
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
                            : "A market: b buys, s sells and a gives advice. "
                                    + style.words().moving());
        }
        if (unarmed) {
            return tip("Nobody is armed. Walk to a market (M) before you meet a monster.");
        }
        return mechanics.first(game, screens -> screens.warning(game)).orElseGet(() -> onTheWay(game));
    }

    private Text onTheWay(AdventureView game) {
        MapStyle.Words words = style.words();
        return game.heroes().stream().anyMatch(hero -> hero.healthPercent() < WOUNDED)
                ? Text.of("Wounds carry over. d drinks a potion; " + words.healing(), Style.WARNING)
                : tip(words.moving() + words.movingMore() + " The menu has the rest.");
    }

    private static Text tip(String words) {
        return Text.of(words, Style.INFO);
    }
}
