package dev.stoa.rpg.mechanics.road;

import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.BuiltInMechanic;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;

/** Counts the sites that the regions so far have had, and those that the party has used. */
public final class RoadStatistics implements BuiltInMechanic<RoadStatistics.State> {
    public static final String ID = "road";

    /** The two counts. */
    public record State(int sites, int sitesVisited) {}

    @Override
    public String name() {
        return "Road";
    }

    @Override
    public State initialState() {
        return new State(0, 0);
    }

    @Override
    public void on(MapEvent event, Adventure game, Log log) {
        State state = stateIn(game);
        if (event instanceof MapEvent.RegionEntered) {
            long more =
                    game.area().sites().stream().filter(site -> !site.isSight()).count();
            game.set(new State(state.sites() + (int) more, state.sitesVisited()));
        } else if (event instanceof EngineEvent.MarketOpened
                || (event instanceof EngineEvent.SiteUsed used && used.site().kind() != Site.Kind.EXIT)) {
            game.set(new State(state.sites(), state.sitesVisited() + 1));
        }
    }

    @Override
    public void measure(State state, Metrics metrics) {
        metrics.put("sites", state.sites());
        metrics.put("visited", state.sitesVisited());
    }
}
