package dev.stoa.rpg.view;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Describes the map well enough to play by without seeing it. */
final class MapDescription {
    private final MapStyle style;
    private final AreaView area;
    private final Bestiary bestiary;

    MapDescription(AdventureView game, MapStyle style) {
        this.style = style;
        this.bestiary = game.setup().combat().bestiary();
        area = game.area();
    }

    String describe() {
        Spot at = area.party();
        StringJoiner words = new StringJoiner(" ");
        words.add("You are at column " + (at.x() + 1) + " of " + area.width() + ", row " + (at.y() + 1) + " of "
                + area.height() + ", on " + tile(at) + ".");
        Direction.ALL.forEach(
                direction -> words.add(RulesText.capital(direction.word()) + ": " + tile(direction.from(at)) + "."));
        ShortestPaths routes = area.routes();
        Spot market = routes.nearest(spot -> area.knownTerrain(spot) == Terrain.MARKET);
        if (market != null && !market.equals(at)) {
            words.add("The nearest market is " + way(routes, market) + ".");
        }
        area.knownSites().stream()
                .filter(site -> !site.isSight()
                        && style.describes(area, site)
                        && site.spot().stepsTo(at) > 1)
                .sorted(Comparator.comparingInt(site -> site.spot().stepsTo(at)))
                .forEach(site ->
                        words.add(RulesText.capital(tile(site.spot())) + ": " + way(routes, site.spot()) + "."));
        return words.toString();
    }

    private String tile(Spot spot) {
        Site site = area.knownSite(spot);
        if (site != null) {
            return site.describe(bestiary);
        }
        return switch (area.knownTerrain(spot)) {
            case BLOCKED -> "blocked";
            case MARKET -> "a market";
            case COMMON -> style.words().ground();
        };
    }

    /** Such as {@code 2 east, 1 south}: the steps to take, in order. */
    private String way(ShortestPaths routes, Spot goal) {
        if (!routes.reaches(goal)) {
            return "behind monsters";
        }
        List<Spot> way = routes.wayTo(goal);
        StringJoiner legs = new StringJoiner(", ");
        Spot from = area.party();
        for (int next = 0; next < way.size(); ) {
            Direction heading = Direction.between(from, way.get(next));
            int steps = 0;
            for (; next < way.size() && heading.from(from).equals(way.get(next)); steps++) {
                from = way.get(next++);
            }
            legs.add(steps + " " + heading.word());
        }
        return legs.toString();
    }
}
