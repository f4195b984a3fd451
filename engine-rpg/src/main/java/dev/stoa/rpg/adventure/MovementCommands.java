package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.AutoExplorer;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moving over the map: by steps, by exploring, and by travel to a known place. */
public final class MovementCommands {
    private MovementCommands() {}

    static void list(Adventure game, List<Command> commands) {
        Direction.ALL.forEach(direction -> commands.add(new Step(direction)));
        if (game.setting().world().charted()) {
            commands.add(new Explore());
            commands.addAll(destinations(game));
        }
    }

    static @Nullable Command find(Adventure game, String verb, String object) {
        if (verb.equals("move")) {
            for (Direction direction : Direction.ALL) {
                if (direction.word().equals(object)) {
                    return new Step(direction);
                }
            }
        }
        if (!game.setting().world().charted()) {
            return null;
        }
        if (verb.equals("explore")) {
            return object.isEmpty() ? new Explore() : null;
        }
        String id = verb + ":" + object;
        return destinations(game).stream()
                .filter(travel -> travel.id(game).equals(id))
                .findFirst()
                .orElse(null);
    }

    /** The market and every known site but landmarks. */
    public static List<Travel> destinations(Adventure game) {
        List<Travel> destinations = new ArrayList<>();
        game.area().market().ifPresent(spot -> destinations.add(new Travel(spot)));
        for (Site site : game.area().knownSites()) {
            if (site.kind() != Site.Kind.LANDMARK) {
                destinations.add(new Travel(site.spot()));
            }
        }
        return destinations;
    }

    /** Puts the party on a free tile and looks around. */
    static void enter(Adventure game, Spot spot, Log log) {
        Area area = game.area();
        area.placeParty(spot);
        game.setting().world().look(area);
        Site site = area.site(spot);
        if (site != null && !site.visited()) {
            area.put(site.asVisited());
            log.say(
                    Style.INFO,
                    () -> site.line().isEmpty() ? "You find a " + site.kind().word() + "." : site.line());
        }
    }

    /** Walks toward a goal, and returns whether it got there without new monsters coming into sight. */
    private static boolean walk(Adventure game, ShortestPaths routes, Spot goal, Log log) {
        Area area = game.area();
        int dangers = area.knownDangers();
        for (Spot spot : routes.wayTo(goal)) {
            Site site = area.site(spot);
            if (site != null && site.hostile()) {
                area.put(site.asVisited());
                log.say(Style.WARNING, () -> "You stop beside " + Encounters.describe(game, site) + ".");
                return true;
            }
            enter(game, spot, log);
            if (area.knownDangers() > dangers) {
                log.say(Style.WARNING, () -> "Monsters come into sight.");
                return false;
            }
        }
        return true;
    }

    /** One step, which may start a fight. */
    public record Step(Direction direction) implements Command {
        @Override
        public String id(Adventure game) {
            return "move:" + direction.word();
        }

        @Override
        public String label(Adventure game) {
            Site site = ahead(game);
            return site != null && site.hostile()
                    ? "Fight " + Encounters.describe(game, site) + ", to the " + direction.word()
                    : "Go " + direction.word();
        }

        public @Nullable Site ahead(Adventure game) {
            return game.area().site(direction.from(game.area().party()));
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            return game.area().open(direction.from(game.area().party())) ? null : "the way is blocked";
        }

        @Override
        public @Nullable String question(Adventure game) {
            Site site = ahead(game);
            return site != null && site.kind() == Site.Kind.BOSS ? "Nobody flees from a boss. Fight now?" : null;
        }

        @Override
        public void perform(Adventure game, Log log) {
            Site site = ahead(game);
            if (site != null && site.hostile()) {
                Encounters.storm(game, site, log);
                return;
            }
            enter(game, direction.from(game.area().party()), log);
            if (game.atMarket()) {
                log.say(Style.INFO, () -> "You reach a market.");
                return;
            }
            List<MonsterSpawn> foes = game.setting().world().ambush(game.heroes, game.fightDice());
            if (!foes.isEmpty()) {
                Encounters.begin(game, foes, log);
            } else if (!game.setting().world().charted()) {
                log.say(Style.MUTED, () -> "A quiet checkpoint: time to change gear or drink.");
            }
        }
    }

    /** Walks on until there is something to decide. It never starts a fight. */
    public record Explore() implements Command {
        @Override
        public String id(Adventure game) {
            return "explore";
        }

        @Override
        public String label(Adventure game) {
            return "Explore";
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            if (AutoExplorer.goal(game.area(), game.area().routes()) != null) {
                return null;
            }
            Site obstacle = obstacle(game);
            return obstacle == null
                    ? "you have reached the way on"
                    : "the way is held by " + Encounters.describe(game, obstacle);
        }

        /** The monsters beside the party that there is no way round. An elite band never stands in the way. */
        public static @Nullable Site obstacle(Adventure game) {
            return game.area().knownSites().stream()
                    .filter(site -> site.hostile()
                            && site.kind() != Site.Kind.ELITE
                            && AutoExplorer.arrived(game.area(), site.spot()))
                    .min(Comparator.comparing(Site::kind))
                    .orElse(null);
        }

        @Override
        public void perform(Adventure game, Log log) {
            Area area = game.area();
            while (true) {
                ShortestPaths routes = area.routes();
                Spot goal = AutoExplorer.goal(area, routes);
                if (goal == null || !walk(game, routes, goal, log)) {
                    return;
                }
                Site site = area.site(goal);
                if (site != null && site.kind() != Site.Kind.LANDMARK) {
                    return;
                }
            }
        }
    }

    /** Walks to a known place, or up to the monsters there. */
    public record Travel(Spot goal) implements Command {
        @Override
        public String id(Adventure game) {
            Site site = game.area().site(goal);
            return site == null ? "travel:market" : "travel:" + site.kind().word() + ":" + goal.x() + ":" + goal.y();
        }

        @Override
        public String label(Adventure game) {
            Site site = game.area().site(goal);
            return "Travel to " + (site == null ? "the market" : Encounters.describe(game, site));
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            if (AutoExplorer.arrived(game.area(), goal)) {
                return "you are there";
            }
            return game.area().routes().reaches(goal) ? null : "monsters bar the way";
        }

        @Override
        public void perform(Adventure game, Log log) {
            if (walk(game, game.area().routes(), goal, log) && game.atMarket()) {
                log.say(Style.INFO, () -> "You reach the market.");
            }
        }
    }
}
