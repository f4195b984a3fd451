package dev.stoa.rpg.spi;

import java.util.List;
import java.util.Optional;

/**
 * Something that a {@link Mechanic} lets a hero do in a fight. The game carries out the {@link #effects}, and then calls {@link #perform}. It shows their odds in the menu and bots weigh them, so put into effects all that can be.
 *
 * @param <S> the state of its mechanic
 * @since 1.2
 */
public interface FightAction<S extends Record> extends MechanicAction<S, FightContext> {
    /** {@return what the hero uses, in order} */
    default List<Effect> effects() {
        return List.of();
    }

    /** {@return the fighter at whom the effects are aimed; with none, the first monster that the hero faces} */
    default Optional<Combatant> target() {
        return Optional.empty();
    }

    /** {@return whether it ends the hero's turn. One that does not must run out, or a bot that wants it would never stop} */
    default boolean takesTurn() {
        return true;
    }

    /**
     * Tells bots what it is good for beyond its effects.
     *
     * @param appraisal the prices, for the hero whose turn it is
     * @return the worth, which is below 0 for what it uses up
     */
    default double worth(Appraisal appraisal) {
        return 0;
    }

    /**
     * {@return the name of the submenu that it shares with others, such as {@code Push}; empty for none. Its {@link #label} is then only what tells it
     * from them, such as its target's name, and its {@link #key} may be a digit}
     */
    default String group() {
        return "";
    }

    /** {@return what the menu says that it costs, such as {@code 1 nerve}} */
    default String costLabel() {
        return "";
    }

    /** {@return what the log says after the hero's name, such as {@code steps back}} */
    default String narration() {
        return "uses " + (group().isEmpty() ? label() : group());
    }
}
