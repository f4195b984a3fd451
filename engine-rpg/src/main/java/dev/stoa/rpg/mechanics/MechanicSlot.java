package dev.stoa.rpg.mechanics;

import dev.stoa.api.game.Metrics;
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
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** One mechanic in one game, with its present state. */
public final class MechanicSlot<S extends Record> {
    private final String id;
    private final Mechanic<S> mechanic;
    private S state;

    /** An action under its full id. Performing it keeps the state that it gives. */
    public record Offer<A, C>(String id, A action, Consumer<C> perform) {}

    public MechanicSlot(String id, Mechanic<S> mechanic) {
        this(id, mechanic, mechanic.initialState());
    }

    private MechanicSlot(String id, Mechanic<S> mechanic, S state) {
        this.id = id;
        this.mechanic = mechanic;
        this.state = checked(state);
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
    @SuppressWarnings("unchecked") // The cast to that class checks it.
    public void set(Record next) {
        state = (S) state.getClass().cast(checked(next));
    }

    private <T> T checked(T given) {
        return Objects.requireNonNull(given, () -> "the mechanic '" + id + "' gave null as its state");
    }

    public MechanicSlot<S> copy() {
        return new MechanicSlot<>(id, mechanic, state);
    }

    public void onMap(MapEvent event, MapContext context) {
        set(mechanic.onMap(event, state, context));
    }

    public void inFight(FightEvent event, FightContext context) {
        set(mechanic.inFight(event, state, context));
    }

    public List<Offer<MapAction<?>, MapContext>> mapActions(MechanicView game) {
        return mechanic.mapActions(state, game).stream()
                .map(this::<MapAction<?>, MapContext>offer)
                .toList();
    }

    public List<Offer<FightAction<?>, FightContext>> fightActions(MechanicView game) {
        return mechanic.fightActions(state, game).stream()
                .map(this::<FightAction<?>, FightContext>offer)
                .toList();
    }

    private <A extends MechanicAction<?, C>, C> Offer<A, C> offer(A action) {
        return new Offer<>(id + ":" + action.id(), action, context -> set(action.perform(context)));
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
