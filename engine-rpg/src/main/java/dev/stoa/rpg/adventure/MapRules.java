package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Terrain;
import dev.stoa.rpg.world.World;
import jakarta.inject.Inject;
import java.util.List;

/** What happens as the party sets out, enters a region, steps on a tile, ends a walk and uses a site up. */
public final class MapRules {
    private final World world;

    @Inject
    MapRules(World world) {
        this.world = world;
    }

    /** Starts a party in a stage, as if it had beaten the bosses before it. */
    public void setOut(Adventure game, List<Hero> party, int stage, Log log) {
        game.heroes.clear();
        game.heroes.addAll(party);
        game.purses().pool(game.heroes);
        game.statistics = new FightStatistics(0, 0, 0, stage, 0);
        enter(game, stage, log);
        game.raise(new MapEvent.SetOut(), log);
    }

    void enter(Adventure game, int stage, Log log) {
        game.stage = stage;
        game.area = world.create(
                stage,
                game.heroes.size(),
                event -> game.mechanics().builtIn().stream().allMatch(mechanic -> mechanic.allows(game, event)),
                game.dice("map-" + stage));
        openMarket(game, Log.silent());
        if (!game.stage().line().isEmpty()) {
            log.say(Style.SPECIAL, () -> game.stage().line());
        }
        game.raise(new MapEvent.RegionEntered(game.stageNumber()), log);
    }

    /** Puts the party on a free tile and looks around. */
    public void moveTo(Adventure game, Spot spot, Log log) {
        Area area = game.area();
        area.placeParty(spot);
        world.look(area);
        game.raise(new MapEvent.Stepped(), log);
        Site site = area.site(spot);
        if (site != null && !site.visited() && site.kind() != Site.Kind.MARKET) {
            area.put(site.asVisited());
            if (!site.isEvent()) {
                log.say(
                        Style.INFO,
                        () -> site.line().isEmpty()
                                ? "You find a " + site.kind().word() + "."
                                : site.line());
            }
        }
    }

    /** A market opens where a walk ends, and not where it passes. */
    public void halt(Adventure game, Spot goal, Log log) {
        openMarket(game, log);
        game.raise(new EngineEvent.WalkEnded(goal), log);
    }

    private void openMarket(Adventure game, Log log) {
        Site site = game.here();
        if (site != null && site.kind() == Site.Kind.MARKET && !site.visited()) {
            game.area().put(site.asVisited().holding(world.stock(game.stage, game.heroes, game.dice("stock"))));
            game.raise(new EngineEvent.MarketOpened(), log);
        }
    }

    /** Takes a site off the map, and with it its rival. */
    public void useUp(Adventure game, Site site, Log log) {
        Area area = game.area();
        area.remove(site);
        site.rival().map(area::site).ifPresent(rival -> {
            area.remove(rival);
            if (rival.hostile()) {
                area.set(rival.spot(), Terrain.BLOCKED);
            }
            log.say(
                    Style.WARNING,
                    () -> rival.hostile()
                            ? "Rocks come down, and close the other pass of the fork."
                            : "There is no time left for the " + rival.word() + ".");
        });
        game.raise(new EngineEvent.SiteUsed(site), log);
    }

    /** The party takes the place of the monsters that it has beaten. A boss leaves the exit. */
    void conquer(Adventure game, Site lair, Log log) {
        useUp(game, lair, log);
        if (lair.kind() == Site.Kind.BOSS) {
            game.area().put(new Site(Site.Kind.EXIT, lair.spot(), lair.level(), "", List.of(), true));
        }
        moveTo(game, lair.spot(), log);
        world.afterWin(game.area(), log);
    }
}
