package dev.stoa.rpg.spi;

import dev.stoa.api.game.Metrics;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.View;
import java.util.List;

/**
 * A rule of the game with all that it needs: saved state, actions, and what it shows. One that changes who can strike whom is a {@link FightMechanic}. Bind one with {@link RpgBinder#mechanics}, and
 * switch it on in a scenario's {@code mechanics}.
 *
 * <p>One instance serves many games at once, so all that changes must be in its state. That is an immutable record: each method is handed the
 * present one, and those that may change it return the next. The game saves it, takes it back with a move, and copies it for forecasts and bots.
 *
 * @param <S> the state, a record that {@link dev.stoa.api.mapping.Mapper} can store. Make a field that you add later an {@code Optional}, or give it {@code @Default} and {@code @OmitEmpty}, so that older saves open
 * @since 1.2
 */
public interface Mechanic<S extends Record> {
    /** {@return what stands at the head of its lines in a fight's log; empty for nothing} */
    String name();

    /** {@return the state at the start of a game} */
    S initialState();

    /**
     * Offers actions to the player who leads on the map.
     *
     * @param state the present state
     * @param game the game, to be read
     * @return the actions, with those that are refused for now
     */
    default List<MapAction<S>> mapActions(S state, MechanicView game) {
        return List.of();
    }

    /**
     * Offers actions to the {@link RpgView#currentHero hero whose turn it is}.
     *
     * @param state the present state
     * @param game the game, which is in a fight
     * @return the actions, with those that are refused for now
     */
    default List<FightAction<S>> fightActions(S state, MechanicView game) {
        return List.of();
    }

    /**
     * Reacts to something that has happened outside a fight.
     *
     * @param state the present state
     * @param event what has happened; ignore the kinds that you do not know
     * @param context what it can do about it
     * @return the next state
     */
    default S onMapEvent(S state, MapEvent event, MapContext context) {
        return state;
    }

    /**
     * Reacts to something that has happened in a fight. To show what is coming, the game also calls this on a copy of the fight.
     *
     * @param state the present state
     * @param event what has happened; ignore the kinds that you do not know
     * @param context what it can do about it
     * @return the next state
     */
    default S onFightEvent(S state, FightEvent event, FightContext context) {
        return state;
    }

    /**
     * Shows what the player should always see: above the party on the map, and below the two sides in a fight. The smallest screen has room for
     * about one line of 29 characters.
     *
     * @param state the present state
     * @param game the game, whose {@link RpgView#battle} tells which of the two screens it is
     * @return the views, such as a {@code Text} or a {@code Meter}
     */
    default List<View> panels(S state, MechanicView game) {
        return List.of();
    }

    /**
     * Adds pages that the player can open at any time. The game leaves the keys {@code k}, {@code l} and {@code h} free for them, and gives a
     * page another key if its own is taken.
     *
     * @param state the present state
     * @param game the game, to be read
     * @return the pages
     */
    default List<Page> pages(S state, MechanicView game) {
        return List.of();
    }

    /**
     * Adds figures to those that {@code run} and {@code simulate} report.
     *
     * @param state the present state
     * @param metrics takes the same names in every game, which must differ from the game's own
     */
    default void measure(S state, Metrics metrics) {}
}
