package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.AutoExplorer;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Terrain;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moving over the map: by steps, by exploring, and by travel to a known place. */
public final class MovementCommands {
    private final Bestiary bestiary;
    private final Encounters encounters;

    @Inject
    MovementCommands(Bestiary bestiary, Encounters encounters) {
        this.bestiary = bestiary;
        this.encounters = encounters;
    }

    public List<Command> steps(AdventureView game) {
        List<Command> steps = new ArrayList<>();
        Direction.ALL.forEach(direction -> steps.add(step(game.area(), direction)));
        return steps;
    }

    List<Command> journeys(AdventureView game) {
        List<Command> journeys = new ArrayList<>();
        if (game.charted()) {
            journeys.add(explore(game));
            destinations(game.area()).forEach(goal -> journeys.add(travel(game, goal)));
        }
        return journeys;
    }

    /** One step, which may start a fight. */
    public Command step(AreaView area, Direction direction) {
        Spot ahead = direction.from(area.party());
        Site site = area.knownSite(ahead);
        String id = direction.actionId();
        if (site != null && site.hostile()) {
            Supplier<String> label = () -> "Fight " + site.describe(bestiary) + ", to the " + direction.word();
            return Command.of(id, label, (game, log) -> encounters.attackSite(game, site, log))
                    .asking(() -> site.kind() == Site.Kind.BOSS ? "Nobody flees from a boss. Fight now?" : null)
                    .stepping(direction.arrow(), ahead);
        }
        return Command.of(id, () -> "Go " + direction.word(), (game, log) -> stepOn(game, ahead, log))
                .refusing(() -> area.knownTerrain(ahead) == Terrain.BLOCKED ? "the way is blocked" : null)
                .stepping(direction.arrow(), ahead);
    }

    private void stepOn(Adventure game, Spot spot, Log log) {
        game.moveTo(spot, log);
        game.halt(spot, log);
        if (game.atMarket()) {
            log.say(Style.INFO, () -> "You reach a market.");
            return;
        }
        List<MonsterSpawn> spawns = game.ambush();
        if (!spawns.isEmpty()) {
            encounters.begin(game, spawns, log);
        } else if (!game.charted()) {
            log.say(Style.MUTED, () -> "A quiet checkpoint: time to change gear or drink.");
        }
    }

    /** Walks on until there is something to decide. It never starts a fight. */
    public Command explore(AdventureView game) {
        AreaView area = game.area();
        return Command.of("explore", () -> "Explore", this::exploreOn).refusing(() -> {
            if (AutoExplorer.goal(area, game.onRoad()) != null) {
                return null;
            }
            return obstacle(area)
                    .map(site -> "the way is held by " + site.describe(bestiary))
                    .orElse("you have reached the way on");
        });
    }

    /** The monsters beside the party that there is no way round. An elite band never stands in the way. */
    public static Optional<Site> obstacle(AreaView area) {
        return area.knownSites().stream()
                .filter(site ->
                        site.hostile() && site.kind() != Site.Kind.ELITE && AutoExplorer.arrived(area, site.spot()))
                .min(Comparator.comparing(Site::kind));
    }

    private void exploreOn(Adventure game, Log log) {
        Area area = game.area();
        while (true) {
            Spot goal = AutoExplorer.goal(area, game.onRoad());
            if (goal == null || !walk(game, goal, log)) {
                return;
            }
            Site site = area.site(goal);
            if (site != null && !site.isSight()) {
                return;
            }
        }
    }

    /** The market and every known site but mere sights. */
    public static List<Spot> destinations(AreaView area) {
        Stream<Spot> sites =
                area.knownSites().stream().filter(site -> !site.isSight()).map(Site::spot);
        return Stream.concat(area.market().stream(), sites).distinct().toList();
    }

    /** Walks to a known place, or up to the monsters there. On a road it also walks up to those that bar the way. */
    public Command travel(AdventureView view, Spot goal) {
        AreaView area = view.area();
        Site site = area.knownSite(goal);
        String id = "travel:"
                + (site == null || isNearestMarket(area, site)
                        ? "market"
                        : site.kind().word() + ":" + goal.x() + ":" + goal.y());
        Command travel = Command.of(
                id, () -> "Travel to " + (site == null ? "the market" : site.describe(bestiary)), (game, log) -> {
                    if (walk(game, goal, log) && game.atMarket()) {
                        log.say(Style.INFO, () -> "You reach the market.");
                    }
                });
        // A click beside the party is a step.
        return (goal.stepsTo(area.party()) > 1 ? travel.at(goal) : travel)
                .refusing(() -> refusal(view, goal))
                .asking(() -> warning(view, goal));
    }

    private static @Nullable String warning(AdventureView game, Spot goal) {
        if (!game.onRoad()) {
            return null;
        }
        List<Spot> way = game.area().wayTo(goal);
        int steps = game.area().bandsOn(way).stream()
                .mapToInt(band -> way.indexOf(band.spot()))
                .findFirst()
                .orElse(way.size());
        int dry = steps - game.journal().water();
        return dry > 1 ? dry + " of these steps will be without water. Go?" : null;
    }

    private static boolean isNearestMarket(AreaView area, Site site) {
        return site.kind() == Site.Kind.MARKET
                && site.spot().equals(area.routes().nearest(spot -> area.knownTerrain(spot) == Terrain.MARKET));
    }

    private static @Nullable String refusal(AdventureView game, Spot goal) {
        AreaView area = game.area();
        if (AutoExplorer.arrived(area, goal)) {
            return "you are there";
        }
        if (area.routes().reaches(goal)) {
            return null;
        }
        if (!game.onRoad()) {
            return "monsters bar the way";
        }
        List<Spot> way = area.wayTo(goal);
        if (way.isEmpty()) {
            return "cut off";
        }
        return area.bandsOn(way).get(0).spot().equals(way.get(0)) ? "fight first" : null;
    }

    /** Walks toward a goal, and returns whether it got there without new monsters coming into sight. */
    private boolean walk(Adventure game, Spot goal, Log log) {
        boolean undisturbed = follow(game, goal, log);
        game.halt(goal, log);
        return undisturbed;
    }

    private boolean follow(Adventure game, Spot goal, Log log) {
        Area area = game.area();
        int dangers = area.knownDangers();
        for (Spot spot : area.wayTo(goal)) {
            Site site = area.site(spot);
            if (site != null && site.hostile()) {
                area.put(site.asVisited());
                log.say(Style.WARNING, () -> "You stop beside " + site.describe(bestiary) + ".");
                return true;
            }
            game.moveTo(spot, log);
            if (area.knownDangers() > dangers) {
                log.say(Style.WARNING, () -> "Monsters come into sight.");
                return false;
            }
        }

        return true;
    }
}
