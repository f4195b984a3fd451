package example.tolls;

import dev.stoa.api.game.Metrics;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.MapAction;
import dev.stoa.rpg.spi.MapContext;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.spi.MechanicView;
import java.util.List;
import java.util.Optional;

/** The party gathers firewood as it wins fights. It can burn a bundle to make camp, or throw one at a monster. */
public final class Camp implements Mechanic<Camp.State> {
    private static final int WINS_FOR_A_BUNDLE = 3;

    /** All that changes. The game saves it. */
    public record State(int firewood, int wins, int camps) {
        State burning(int moreCamps) {
            return new State(firewood - 1, wins, camps + moreCamps);
        }

        Optional<String> whyNoFire() {
            return firewood == 0 ? Optional.of("no firewood") : Optional.empty();
        }
    }

    @Override
    public String name() {
        return "Camp";
    }

    @Override
    public State initialState() {
        return new State(1, 0, 0);
    }

    @Override
    public State onMapEvent(State state, MapEvent event, MapContext context) {
        if (!(event instanceof MapEvent.FightEnded fight) || fight.result() != MapEvent.FightResult.WON) {
            return state;
        }
        boolean finds = (state.wins() + 1) % WINS_FOR_A_BUNDLE == 0;
        if (finds) {
            context.say(() -> "The party gathers a bundle of firewood.");
        }
        return new State(state.firewood() + (finds ? 1 : 0), state.wins() + 1, state.camps());
    }

    @Override
    public List<MapAction<State>> mapActions(State state, MechanicView game) {
        return List.of(new MakeCamp(state, game));
    }

    @Override
    public List<FightAction<State>> fightActions(State state, MechanicView game) {
        return List.of(new ThrowFirebrand(state));
    }

    @Override
    public List<View> panels(State state, MechanicView game) {
        return List.of(Text.of("Firewood " + state.firewood(), Style.WARNING));
    }

    @Override
    public List<Page> pages(State state, MechanicView game) {
        int toGo = WINS_FOR_A_BUNDLE - state.wins() % WINS_FOR_A_BUNDLE;
        return List.of(new Page(
                'k',
                "camp",
                Text.of("Bundles of firewood: " + state.firewood() + "\nWins until the next: " + toGo + "\nCamps made: "
                        + state.camps())));
    }

    @Override
    public void measure(State state, Metrics metrics) {
        metrics.put("camps", state.camps());
    }
}
