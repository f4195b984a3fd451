package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** The known places, the nearest first, each with what it risks, pays and costs. */
record TravelMenu(MovementCommands movement, SiteText siteText, Bestiary bestiary) {
    static final char KEY = 't';

    /** By a site's number, so that no key moves. None opens a page or leaves the game. */
    private static final String SITE_KEYS = "123456789abcdefgnoprsuwxyz";

    @Inject
    TravelMenu {}

    MenuItem item(AdventureView game) {
        AreaView area = game.area();
        List<MenuItem> places = MovementCommands.destinations(area).stream()
                .sorted(Comparator.comparingInt(goal -> rank(game, goal)))
                .map(goal -> destination(game, goal))
                .toList();
        return MenuItem.submenu("Travel", game.onRoad() ? places : MenuItems.numbered(places))
                .withKey(KEY)
                .withDetail(Text.of(
                        game.onRoad()
                                ? "Shows what each known place risks, pays and costs. Each step spends one water."
                                : "Goes straight to the market or another known place."));
    }

    /** On a road the prizes come before the bands that guard them. Elsewhere the market is first. */
    private static int rank(AdventureView game, Spot goal) {
        AreaView area = game.area();
        Site site = area.knownSite(goal);
        if (!game.onRoad()) {
            return site == null
                    ? -1
                    : area.routes().reaches(goal) ? area.routes().stepsTo(goal) : Integer.MAX_VALUE;
        }
        int steps = area.wayTo(goal).size();
        boolean minor = site != null
                && (site.kind() == Site.Kind.MONSTERS || (site.kind() == Site.Kind.MARKET && site.visited()));
        return steps == 0 ? Integer.MAX_VALUE : steps + (minor ? area.width() * area.height() : 0);
    }

    private MenuItem destination(AdventureView game, Spot goal) {
        Site site = game.area().knownSite(goal);
        Command travel = movement.travel(game, goal);
        MenuItem item = MenuItems.item(
                site == null
                        ? "Market"
                        : game.onRoad() && site.kind() == Site.Kind.MONSTERS ? "Monsters" : siteText.name(site),
                travel);
        Text detail = site == null ? Text.of("Travel is safe, and costs nothing.") : siteText.detail(game, site);
        List<Spot> way = game.area().wayTo(goal);
        if (!game.onRoad()) {
            return item.withNote(MenuItems.note(travel.allowed() ? RulesText.count(way.size(), "step") : ""))
                    .withDetail(detail);
        }
        if (site != null && site.number() > 0 && site.number() <= SITE_KEYS.length()) {
            item = item.withKey(SITE_KEYS.charAt(site.number() - 1));
        }
        List<Site> bands = game.area().bandsOn(way);
        Text note = Text.of(
                        way.size() + " " + bearing(game.area().party(), goal),
                        way.size() > game.journal().water() ? Style.DANGER : Style.WATER)
                .then(bands.isEmpty() ? "" : bands.size() == 1 ? " fight" : " fights", Style.DANGER);
        return item.withNote(travel.allowed() ? note : Text.EMPTY)
                .withDetail(MenuItems.lines(
                        cost(game, way),
                        detail,
                        MenuItems.lines(bands.stream()
                                .map(band -> MenuItems.lines(
                                        Text.of("Past " + band.describe(bestiary), Style.DANGER),
                                        siteText.fork(game, band)))
                                .toList())));
    }

    static Text cost(AdventureView game, List<Spot> way) {
        int left = game.journal().water() - way.size();
        if (game.journal().water() == 0) {
            return Text.of(RulesText.count(way.size(), "step") + " without water.", Style.DANGER);
        }
        return Text.of(
                way.isEmpty()
                        ? ""
                        : "Costs " + way.size() + " water, "
                                + (left > 0 ? "and leaves " + left + "." : "and runs the party dry."),
                left > 0 ? Style.WATER : Style.DANGER);
    }

    /** Such as {@code NE}. */
    private static String bearing(Spot from, Spot to) {
        int east = to.x() - from.x();
        int south = 2 * (to.y() - from.y());
        return (2 * Math.abs(south) < Math.abs(east) ? "" : south < 0 ? "N" : "S")
                + (2 * Math.abs(east) < Math.abs(south) ? "" : east < 0 ? "W" : "E");
    }
}
