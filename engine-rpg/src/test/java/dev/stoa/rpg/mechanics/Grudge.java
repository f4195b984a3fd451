package dev.stoa.rpg.mechanics;

import static dev.stoa.rpg.EntryBuilder.a;

import com.google.inject.Module;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.FightEvent;
import dev.stoa.rpg.spi.MapAction;
import dev.stoa.rpg.spi.MapContext;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.spi.MechanicView;
import dev.stoa.rpg.spi.RpgBinder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A mechanic for tests that uses all of the SPI. Every third hit on a monster stuns it, and every other hit on a hero, from the first, exposes them. */
record Grudge() implements Mechanic<Grudge.State>, ModeExtension {
    record State(int hits, int wounds, int steps, int shouts, List<String> heard) {
        State hearing(Object event) {
            return new State(
                    hits,
                    wounds,
                    steps,
                    shouts,
                    Stream.concat(
                                    heard.stream().skip(Math.max(0, heard.size() - 19)),
                                    Stream.of(
                                            event instanceof FightEvent.Acted || event instanceof FightEvent.Fainted
                                                    ? event.getClass().getSimpleName()
                                                    : event.toString()))
                            .toList());
        }
    }

    /** It costs 100 gold, and is worth it for a wounded party. */
    record Nap(State state, MechanicView game) implements MapAction<State> {
        @Override
        public String id() {
            return "nap";
        }

        @Override
        public String label() {
            return "Nap";
        }

        @Override
        public Optional<Character> key() {
            return Optional.of('d');
        }

        @Override
        public int goldCost() {
            return 100;
        }

        @Override
        public double priority() {
            return game.heroes().get(0).wounds() - 50;
        }

        @Override
        public State perform(State state, MapContext context) {
            context.heroes().forEach(hero -> context.addHealth(hero, 1000));
            context.heroes().forEach(hero -> context.addMagic(hero, -1));
            context.addWater(-3);
            context.say(() -> "All nap.");
            return state;
        }
    }

    /** It takes no turn, and can be done once. */
    record Shout(State state) implements FightAction<State> {
        @Override
        public String id() {
            return "shout";
        }

        @Override
        public String label() {
            return "Shout";
        }

        @Override
        public Optional<String> refusal() {
            return Optional.of("hoarse").filter(any -> state.shouts() > 0);
        }

        @Override
        public boolean takesTurn() {
            return false;
        }

        @Override
        public List<Effect> effects() {
            return List.of(a(Damage.class).with(Damage::percent, 50).build());
        }

        @Override
        public State perform(State state, FightContext context) {
            return new State(state.hits(), state.wounds(), state.steps(), 1, state.heard());
        }
    }

    @Override
    public String id() {
        return "grudge";
    }

    @Override
    public String mode() {
        return "rpg";
    }

    @Override
    public Module module() {
        return binder -> RpgBinder.mechanics(binder).addBinding("grudge").toInstance(this);
    }

    @Override
    public String name() {
        return "Grudge";
    }

    @Override
    public State initialState() {
        return new State(0, 0, 0, 0, List.of());
    }

    @Override
    public List<MapAction<State>> mapActions(State state, MechanicView game) {
        return List.of(new Nap(state, game));
    }

    @Override
    public List<FightAction<State>> fightActions(State state, MechanicView game) {
        return List.of(new Shout(state));
    }

    @Override
    public State onMapEvent(State state, MapEvent event, MapContext context) {
        if (event instanceof MapEvent.Stepped) {
            if (state.steps() == 4) {
                context.startFight(List.of("ogre"));
            }
            return new State(state.hits(), state.wounds(), state.steps() + 1, state.shouts(), state.heard());
        }
        return state.hearing(event);
    }

    @Override
    public State onFightEvent(State state, FightEvent event, FightContext context) {
        if (!(event instanceof FightEvent.Hit hit)) {
            return state.hearing(event);
        }
        int hits = state.hits() + (hit.attacker().isHero() ? 1 : 0);
        int wounds = state.wounds() + (hit.target().isHero() ? 1 : 0);
        if (hit.attacker().isHero() ? hits % 3 == 0 : wounds % 2 == 1) {
            context.inflict(hit.target(), hit.attacker().isHero() ? "stunned" : "exposed", 50, 1);
        }
        return new State(hits, wounds, state.steps(), state.shouts(), state.heard());
    }

    @Override
    public List<View> panels(State state, MechanicView game) {
        return List.of(Text.of("Hits so far: " + state.hits()));
    }

    @Override
    public List<Page> pages(State state, MechanicView game) {
        return List.of(new Page('i', "grudges", Text.of("Wounds so far: " + state.wounds())));
    }

    @Override
    public void measure(State state, Metrics metrics) {
        metrics.put("hits", state.hits());
    }
}
