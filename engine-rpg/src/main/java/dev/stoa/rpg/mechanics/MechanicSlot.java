package dev.stoa.rpg.mechanics;

import dev.stoa.api.game.Metrics;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.View;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.FightEvent;
import dev.stoa.rpg.spi.MapAction;
import dev.stoa.rpg.spi.MapContext;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.spi.MechanicAction;
import dev.stoa.rpg.spi.MechanicView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One mechanic in one game, with its present state. */
public final class MechanicSlot<S extends Record> {
    private final String id;
    private final Mechanic<S> mechanic;
    /** Gives what is kept of a new state. */
    private final UnaryOperator<Record> keeping;

    private S state;
    /** False for a state with an array, which equals no copy of itself, and must not be shared with a forecast. */
    private boolean immutable;

    /** An action under its full id. Performing it keeps the state that it gives. */
    public record Offer<A, C>(String id, A action, Consumer<C> perform) {}

    public MechanicSlot(String id, Mechanic<S> mechanic, UnaryOperator<Record> keeping) {
        this.id = id;
        this.mechanic = mechanic;
        this.keeping = keeping;
        this.state = Objects.requireNonNull(mechanic.initialState(), this::gaveNull);
    }

    /** The slot of an extension's mechanic. It keeps each state as a save would give it back, so that no forecast can change it and every save opens. */
    public static <S extends Record> MechanicSlot<S> guarded(String id, Mechanic<S> mechanic) {
        MechanicSlot<S> slot = new MechanicSlot<>(id, mechanic, state -> {
            try {
                return Mapper.read(Mapper.write(state), state.getClass());
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException(
                        "The state of the mechanic '" + id + "' cannot be saved. " + e.getMessage(), e);
            }
        });
        slot.set(slot.state);
        return slot;
    }

    public String id() {
        return id;
    }

    public Mechanic<S> mechanic() {
        return mechanic;
    }

    public S state() {
        return state;
    }

    /** Takes a record of the class that the present state has. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The cast to that class checks it.
    public void set(Record next) {
        if (next != state || !immutable) {
            Record kept = keeping.apply(Objects.requireNonNull(next, this::gaveNull));
            immutable = kept == next || kept.equals(next);
            state = (S) state.getClass().cast(kept);
        }
    }

    private String gaveNull() {
        return "the mechanic '" + id + "' gave null as its state";
    }

    /** For a forecast. Its later states are never saved, so it keeps them as they are, unless they hold arrays. */
    public MechanicSlot<S> copy() {
        MechanicSlot<S> copy = new MechanicSlot<>(id, mechanic, immutable ? UnaryOperator.identity() : keeping);
        copy.set(state);
        return copy;
    }

    /** The state of the first of some slots that has one of a class. */
    public static <T extends Record> Optional<T> stateIn(List<MechanicSlot<?>> slots, Class<T> type) {
        for (MechanicSlot<?> slot : slots) {
            if (type.isInstance(slot.state)) {
                return Optional.of(type.cast(slot.state));
            }
        }
        return Optional.empty();
    }

    public void onMapEvent(MapEvent event, MapContext context) {
        set(mechanic.onMapEvent(state, event, context));
    }

    public void onFightEvent(FightEvent event, FightContext context) {
        set(mechanic.onFightEvent(state, event, context));
    }

    public List<Offer<MapAction<?>, MapContext>> mapActions(MechanicView game) {
        return offers(mechanic.mapActions(state, game), action -> action);
    }

    public List<Offer<FightAction<?>, FightContext>> fightActions(MechanicView game) {
        return offers(mechanic.fightActions(state, game), action -> action);
    }

    private <A extends MechanicAction<?, C>, C, O extends MechanicAction<S, C>> List<Offer<A, C>> offers(
            List<O> actions, Function<O, A> widened) {
        Map<String, Offer<A, C>> byId = new LinkedHashMap<>();
        for (O action : actions) {
            if (byId.put(
                            action.id(),
                            new Offer<>(
                                    id + ":" + action.id(),
                                    widened.apply(action),
                                    context -> set(action.perform(state, context))))
                    != null) {
                throw new IllegalStateException(
                        "The mechanic '" + id + "' offers two actions with the id '" + action.id() + "'.");
            }
        }
        return List.copyOf(byId.values());
    }

    public List<View> panels(MechanicView game) {
        return mechanic.panels(state, game);
    }

    public List<Page> pages(MechanicView game) {
        return mechanic.pages(state, game);
    }

    public void measure(Metrics metrics) {
        mechanic.measure(state, metrics);
    }
}
