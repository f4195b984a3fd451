package dev.stoa.rpg.mechanics.road;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.mechanics.water.WaterScreens;
import dev.stoa.rpg.view.MenuItems;
import dev.stoa.rpg.view.RegionStyle;
import dev.stoa.rpg.view.SiteText;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Regions in which every step has a price. The travel list shows what each known place risks, pays and costs. */
public final class RoadStyle extends RegionStyle {
    /** By a site's number, so that no key moves. None opens a page or leaves the game. */
    private static final String SITE_KEYS = "123456789abcdefgnoprsuwxyz";

    private final MovementCommands movement;
    private final SiteText siteText;
    private final WaterScreens water;

    @Inject
    RoadStyle(MovementCommands movement, SiteText siteText, WaterScreens water) {
        super(movement, siteText);
        this.movement = movement;
        this.siteText = siteText;
        this.water = water;
    }

    @Override
    public Words words() {
        return new Words(
                super.words().ground(),
                "t weighs up where to go.",
                "",
                super.words().healing(),
                "The boss: nobody can flee.");
    }

    @Override
    public boolean marksFog() {
        return false;
    }

    @Override
    public boolean describes(AreaView area, Site site) {
        return site.kind() == Site.Kind.BOSS || area.routes().reaches(site.spot());
    }

    @Override
    public List<MenuItem> journeys(AdventureView game) {
        AreaView area = game.area();
        List<MenuItem> places = MovementCommands.destinations(area).stream()
                .flatMap(spot -> Stream.ofNullable(area.knownSite(spot)))
                .sorted(Comparator.comparingInt(site -> rank(area, site)))
                .map(site -> destination(game, site))
                .toList();
        Spot goal = movement.exploreGoal(area);
        return List.of(
                MenuItem.submenu("Travel", places)
                        .withKey(TRAVEL_KEY)
                        .withDetail(Text.of(
                                "Shows what each known place risks, pays and costs. Each step spends one water.")),
                explore(
                        game,
                        goal == null
                                ? Text.EMPTY
                                : water.cost(game, area.wayTo(goal).size())));
    }

    /** The nearest come first, but all the prizes before the bands that guard them. */
    private static int rank(AreaView area, Site site) {
        int steps = area.wayTo(site.spot()).size();
        boolean minor = site.kind() == Site.Kind.MONSTERS || (site.kind() == Site.Kind.MARKET && site.visited());
        return steps == 0 ? Integer.MAX_VALUE : steps + (minor ? area.width() * area.height() : 0);
    }

    private MenuItem destination(AdventureView game, Site site) {
        Command travel = movement.travel(game, site.spot());
        MenuItem item =
                MenuItems.item(site.kind() == Site.Kind.MONSTERS ? "Monsters" : siteText.name(game, site), travel);
        if (site.number() > 0 && site.number() <= SITE_KEYS.length()) {
            item = item.withKey(SITE_KEYS.charAt(site.number() - 1));
        }
        List<Spot> way = game.area().wayTo(site.spot());
        List<Site> bands = game.area().bandsOn(way);
        Text note = Text.of(
                        way.size() + " " + bearing(game.area().party(), site.spot()), water.styleOf(game, way.size()))
                .then(bands.isEmpty() ? "" : bands.size() == 1 ? " fight" : " fights", Style.DANGER);
        List<Text> detail = new ArrayList<>(List.of(water.cost(game, way.size()), siteText.detail(game, site)));
        bands.forEach(band -> detail.add(MenuItems.lines(
                Text.of("Past " + band.describe(siteText.bestiary()), Style.DANGER), siteText.fork(game, band))));
        return item.withNote(travel.allowed() ? note : Text.EMPTY).withDetail(MenuItems.lines(detail));
    }

    /** Such as {@code NE}. */
    private static String bearing(Spot from, Spot to) {
        int east = to.x() - from.x();
        int south = 2 * (to.y() - from.y());
        return (2 * Math.abs(south) < Math.abs(east) ? "" : south < 0 ? "N" : "S")
                + (2 * Math.abs(east) < Math.abs(south) ? "" : east < 0 ? "W" : "E");
    }
}
