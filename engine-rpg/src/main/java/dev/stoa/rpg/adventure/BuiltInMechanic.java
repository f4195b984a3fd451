package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.world.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mechanic of the game's own. It gets the engine's classes in place of a context, and may do more than an extension's can. A {@link SavedJournal} stores its state. */
public interface BuiltInMechanic<S extends Record> extends Mechanic<S> {
    /** It is called in place of {@link #onMapEvent}, and for an {@link EngineEvent} too. It changes its state through {@link Adventure#setMechanicState}. */
    void on(MapEvent event, Adventure game, Log log);

    /** The state in a game, or the initial one if that game lacks this mechanic. */
    @SuppressWarnings("unchecked") // A record's class has no subclasses.
    default S stateIn(AdventureView game) {
        S initial = initialState();
        return game.mechanics().state((Class<S>) initial.getClass()).orElse(initial);
    }

    /** Puts back what follows from a state that was just restored. It throws {@link IllegalArgumentException} if that does not fit the game. */
    default void restored(Adventure game) {}

    /** The phase in which it waits for a decision of the leader's, or null if it does not. */
    default AdventureView.@Nullable Phase awaited(AdventureView game) {
        return null;
    }

    /** The commands of that phase. */
    default List<Command> decisions(AdventureView game) {
        return List.of();
    }

    /** What it lets the party do with the site that it stands on. */
    default List<Command> commandsAt(AdventureView game, Site site) {
        return List.of();
    }

    /** Whether an event may be put on a new map. */
    default boolean allows(AdventureView game, Event event) {
        return true;
    }

    default List<ScoreSheet.Line> score(AdventureView game) {
        return List.of();
    }

    /** It is called in place of {@link #measure}. */
    default void report(AdventureView game, Metrics metrics) {}
}
