package dev.stoa.rpg.spi;

import java.util.Optional;

/**
 * What a {@link MapAction} and a {@link FightAction} have in common. An action is made anew for each turn, and most are never shown, so work its words
 * out only when they are asked for.
 *
 * @param <S> the state of its mechanic
 * @param <C> what it is performed with
 * @since 1.2
 */
public interface MechanicAction<S extends Record, C> {
    /** {@return what scripts and recordings call it, after the mechanic's id and a colon: {@code make} becomes {@code camp:make}} */
    String id();

    /** {@return what the menu calls it} */
    String label();

    /** {@return what it costs and does, shown beside the menu} */
    default String detail() {
        return "";
    }

    /** {@return the letter that it would like as its shortcut; it gets another if the game uses that one} */
    default Optional<Character> key() {
        return Optional.empty();
    }

    /** {@return why it cannot be done now, in a few words such as {@code no wood left}} */
    default Optional<String> refusal() {
        return Optional.empty();
    }

    /** {@return what to ask the player first} */
    default Optional<String> question() {
        return Optional.empty();
    }

    /**
     * Does it.
     *
     * @param state the mechanic's present state, which the action's effects may have changed since it was offered
     * @param context what it can change
     * @return the mechanic's next state
     */
    S perform(S state, C context);
}
