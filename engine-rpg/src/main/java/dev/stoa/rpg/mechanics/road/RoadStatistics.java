package dev.stoa.rpg.mechanics.road;

import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.BuiltInMechanic;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.mechanics.events.Events;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;

/** Counts the sites that the regions so far have had, and those that the party has used. */
public final class RoadStatistics implements BuiltInMechanic<RoadStatistics.State> {
    public static final String ID = "stoa.road";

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
            game.setMechanicState(new State(state.sites() + (int) more, state.sitesVisited()));
        } else if (event instanceof EngineEvent.MarketOpened
                || (event instanceof EngineEvent.SiteUsed used && used.site().kind() != Site.Kind.EXIT)) {
            game.setMechanicState(new State(state.sites(), state.sitesVisited() + 1));
        }
    }

    @Override
    public void report(AdventureView game, Metrics metrics) {
        metrics.put("relics", Relics.in(game).relics().size());
        metrics.put(
                "events",
                game.mechanics().state(Events.State.class).orElseThrow().events());
        metrics.put("sites", stateIn(game).sites());
        metrics.put("visited", stateIn(game).sitesVisited());
    }
}
