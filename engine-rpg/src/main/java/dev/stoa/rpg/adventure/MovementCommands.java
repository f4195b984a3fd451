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
import dev.stoa.rpg.world.World;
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
    private final MapRules map;
    private final World world;

    @Inject
    MovementCommands(Bestiary bestiary, Encounters encounters, MapRules map, World world) {
        this.map = map;
        this.world = world;
        this.bestiary = bestiary;
        this.encounters = encounters;
    }

    List<Command> steps(AdventureView game) {
        List<Command> steps = new ArrayList<>();
        Direction.ALL.forEach(direction -> steps.add(step(game.area(), direction)));
        return steps;
    }

    List<Command> exploring(AdventureView game) {
        return world.navigation().isEmpty() ? List.of() : List.of(explore(game));
    }

    List<Command> travels(AdventureView game) {
        return world.navigation().isEmpty()
                ? List.of()
                : destinations(game.area()).stream()
                        .map(goal -> travel(game, goal))
                        .toList();
    }

    /** Where exploring would lead, or null if the party is there. */
    public @Nullable Spot exploreGoal(AreaView area) {
        return AutoExplorer.goal(area, world.navigation().orElseThrow());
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
                .refusing(() -> isOpen(area, direction) ? null : "the way is blocked")
                .stepping(direction.arrow(), ahead);
    }

    public static boolean isOpen(AreaView area, Direction direction) {
        return area.knownTerrain(direction.from(area.party())) != Terrain.BLOCKED;
    }

    private void stepOn(Adventure game, Spot spot, Log log) {
        map.moveTo(game, spot, log);
        map.halt(game, spot, log);
        if (game.atMarket()) {
            log.say(Style.INFO, () -> "You reach a market.");
            return;
        }
        List<MonsterSpawn> spawns = world.ambush(game.heroes, game.fightDice(), log);
        if (!spawns.isEmpty()) {
            encounters.begin(game, spawns, log);
        }
    }

    /** Walks on until there is something to decide. It never starts a fight. */
    public Command explore(AdventureView game) {
        AreaView area = game.area();
        return Command.of("explore", () -> "Explore", this::exploreOn).refusing(() -> {
            if (exploreGoal(area) != null) {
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
            Spot goal = exploreGoal(area);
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

        List<Spot> way = game.area().wayTo(goal);
        int steps = game.area().bandsOn(way).stream()
                .mapToInt(band -> way.indexOf(band.spot()))
                .findFirst()
                .orElse(way.size());
        return game.setup().water().warning(game, steps);
    }

    private static boolean isNearestMarket(AreaView area, Site site) {
        return site.kind() == Site.Kind.MARKET
                && site.spot().equals(area.routes().nearest(spot -> area.knownTerrain(spot) == Terrain.MARKET));
    }

    private @Nullable String refusal(AdventureView game, Spot goal) {
        AreaView area = game.area();
        if (AutoExplorer.arrived(area, goal)) {
            return "you are there";
        }
        return area.routes().reaches(goal)
                ? null
                : world.navigation().orElseThrow().whyNotThrough(area, goal);
    }

    /** Walks toward a goal, and returns whether it got there without new monsters coming into sight. */
    private boolean walk(Adventure game, Spot goal, Log log) {
        boolean undisturbed = follow(game, goal, log);
        map.halt(game, goal, log);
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
            map.moveTo(game, spot, log);
            if (!game.ambush.isEmpty()) {
                return false;
            }
            if (area.knownDangers() > dangers) {
                log.say(Style.WARNING, () -> "Monsters come into sight.");
                return false;
            }
        }

        return true;
    }
}
