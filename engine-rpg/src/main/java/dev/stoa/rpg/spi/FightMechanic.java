package dev.stoa.rpg.spi;

import dev.stoa.api.view.View;
import java.util.List;
import java.util.Optional;

/**
 * A {@link Mechanic} that also changes the rules of a fight: who may strike whom, what abilities cost, and how the fight is drawn. Menus,
 * forecasts and bots ask the same methods as the turn does, so they all agree. The methods are called often, and must change nothing.
 *
 * <p>Several mechanics are asked one after another. The first refusal, cost, description or drawing holds, and their worths are added up.
 *
 * @param <S> the state
 * @since 1.2
 */
public interface FightMechanic<S extends Record> extends Mechanic<S> {
    /** What it may be asked to {@link #describe}. Later releases may add constants. */
    enum Topic {
        /** A monster's move. */
        MOVE,
        /** An ability or a skill. */
        ABILITY,
        /** The spells of an element. */
        ELEMENT,
        /** Guarding. */
        GUARD
    }

    /**
     * Forbids an action. A hero cannot choose it, and a monster's move comes to nothing. It is asked about attacks, spells, abilities, guarding and moves. A mechanic that can leave a
     * hero with nothing to do must offer an action of its own.
     *
     * @param state the present state
     * @param action what would be done
     * @param battle the fight
     * @return the reason, in a few words such as {@code out of reach}
     */
    default Optional<String> refusal(S state, ActionView action, Battle battle) {
        return Optional.empty();
    }

    /**
     * Decides whom one effect of a move or an ability reaches. They may be of either side. With several mechanics, each is handed what the
     * one before it returned.
     *
     * @param state the present state
     * @param action the move or the ability
     * @param effect one of its effects
     * @param usual those whom it would reach without this mechanic
     * @param battle the fight
     * @return fighters of this fight who stand; it may be none
     */
    default List<? extends Combatant> targets(
            S state, ActionView action, Effect effect, List<? extends Combatant> usual, Battle battle) {
        return usual;
    }

    /**
     * Says what menus show as an ability's cost. That is only text: {@linkplain #refusal refuse} the ability while it cannot be paid for, and take the
     * cost on {@link FightEvent.Acted}.
     *
     * @param state the present state
     * @param abilityId the ability's id
     * @return a few words, such as {@code 2 nerve}
     */
    default Optional<String> costLabel(S state, String abilityId) {
        return Optional.empty();
    }

    /**
     * Lifts the limit on how often an ability can be used in one fight, as for one that has a cost instead.
     *
     * @param state the present state
     * @param abilityId the ability's id
     * @return whether it has no limit
     */
    default boolean hasUnlimitedUses(S state, String abilityId) {
        return false;
    }

    /**
     * Says how it changes one of the game's rules, for sheets and menus. It is also asked outside fights.
     *
     * @param state the present state
     * @param topic what is described
     * @param id that of the move, the ability or the element; empty for the guard
     * @return a phrase such as {@code marks a row}
     */
    default Optional<String> describe(S state, Topic topic, String id) {
        return Optional.empty();
    }

    /**
     * Tells bots what a hero's attack, spell, ability or guard is worth to this mechanic, beyond what they can see that it does.
     *
     * @param state the present state
     * @param action what would be done
     * @param appraisal what things are worth to a bot, for the hero whose turn it is
     * @param battle the fight
     * @return the worth, in health that the party is spared; below 0 for what it uses up
     */
    default double worth(S state, ActionView action, Appraisal appraisal, Battle battle) {
        return 0;
    }

    /**
     * Draws the fight, in place of the two lists of fighters. The game also calls it for each step of the monsters' turn, and for a preview of
     * each ability and {@link FightAction}. Of several mechanics, the first that draws is shown.
     *
     * @param state the state in the fight that is drawn
     * @param display that fight, and the game's words for it
     * @return a view of up to 78 by 12 cells, or a {@code FirstFit} that ends with one
     */
    default Optional<View> draw(S state, FightDisplay display) {
        return Optional.empty();
    }
}
