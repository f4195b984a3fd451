package dev.stoa.rpg.mechanics.water;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.value.Range;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.BuiltInMechanic;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.adventure.MapRules;
import dev.stoa.rpg.adventure.WaterSupply;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.MechanicView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The rules of water. */
@Singleton
public final class Water implements BuiltInMechanic<Water.State>, WaterSupply {
    public static final String ID = "stoa.water";

    private static final State EMPTY = new State(0);

    private final MapRules map;
    private final Road road;
    private final Condition thirst;
    private final int capacity;

    /** What the party carries. */
    public record State(@Range(min = 0) int water) {}

    @Inject
    Water(MapRules map, Scenario scenario, Tier tier, Content content) {
        this.map = map;
        this.road = scenario.road().orElseThrow();
        this.thirst = content.get(Condition.class, road.thirst());
        this.capacity = tier.water(road);
    }

    @Override
    public String name() {
        return "Water";
    }

    @Override
    public State initialState() {
        return EMPTY;
    }

    public int capacity() {
        return capacity;
    }

    public int in(AdventureView game) {
        return stateIn(game).water();
    }

    @Override
    public OptionalInt left(AdventureView game) {
        return OptionalInt.of(in(game));
    }

    @Override
    public void add(Adventure game, int amount) {
        boolean wasDry = in(game) == 0;
        game.setMechanicState(new State(Math.max(0, Math.min(capacity, in(game) + amount))));
        if (wasDry != (in(game) == 0)) {
            updateThirst(game);
        }
    }

    @Override
    public void restored(Adventure game) {
        add(game, 0);
        updateThirst(game);
    }

    /** The heroes are thirsty for as long as there is none. */
    private void updateThirst(Adventure game) {
        for (Hero hero : game.heroes()) {
            if (in(game) == 0) {
                hero.conditions().addTrait(thirst, road.thirstAmount());
            } else {
                hero.conditions().removeTrait(thirst);
            }
        }
    }

    @Override
    public void on(MapEvent event, Adventure game, Log log) {
        if (event instanceof MapEvent.Stepped) {
            spend(game, log);
        } else if (event instanceof EngineEvent.MarketOpened) {
            add(game, capacity);
            log.say(Style.GAIN, () -> "The market fills the water skins, this once.");
        }
    }

    private void spend(Adventure game, Log log) {
        if (in(game) == 0) {
            game.bleed(road.thirstDamage());
            return;
        }
        add(game, -1);
        if (in(game) == 0) {
            log.say(
                    Style.DANGER,
                    () -> "The water is gone. Everyone is " + thirst.name() + ", and each step costs "
                            + road.thirstDamage() + "% of their health.");
        }
    }

    @Override
    public @Nullable String warning(AdventureView game, int steps) {
        int dry = steps - in(game);
        return dry > 1 ? dry + " of these steps will be without water. Go?" : null;
    }

    @Override
    public List<Command> commandsAt(AdventureView view, Site site) {
        return site.kind() != Site.Kind.WELL
                ? List.of()
                : List.of(Command.of("draw", () -> "Draw water", (game, log) -> {
                    map.useUp(game, site, log);
                    add(game, capacity);
                    log.say(Style.GAIN, () -> "The skins are full, and the bucket comes up with mud.");
                }));
    }

    @Override
    public List<View> panels(State state, MechanicView game) {
        return game.battle().isPresent() ? List.of() : List.of(WaterScreens.meter(state.water(), capacity));
    }
}
