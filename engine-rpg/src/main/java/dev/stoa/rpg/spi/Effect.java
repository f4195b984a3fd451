package dev.stoa.rpg.spi;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Extensible;
import java.util.Optional;

/**
 * One step of a move, an ability, a spell, a potion or a trigger. A kind of effect is one record, listed among an extension's
 * {@code subtypes}; its components are the fields that packs write, with the annotations of a content entry.
 *
 * <p>For each fighter that it reaches, the game rolls its {@link #chance}, then its {@link #blow}, and if both hold, calls
 * {@link #apply}. Whoever dodges a blow is spared the later steps. To show what is coming, the game does the same on a copy of
 * the fight, so an effect must keep no state.
 *
 * @since 1.1
 */
@Extensible
public interface Effect {
    /** Whom an effect reaches, seen from its user. It reaches only those who stand. Later releases may add constants. */
    enum Aim {
        /** The one at whom the deed is aimed. */
        TARGET("the target"),
        /** Everyone whom the user may strike. */
        FOES("every foe"),
        /** The user. */
        SELF("self"),
        /** The most wounded of the user's side, who may be the user. */
        ALLY("the most wounded ally"),
        /** All of the user's side. */
        ALLIES("the whole side"),
        /** Everyone whom the user may strike, but for the target. */
        OTHERS("the other foes");

        private final String description;

        Aim(String description) {
            this.description = description;
        }

        /** {@return how a description names them} */
        public String description() {
            return description;
        }

        /** {@return whether they are on the other side} */
        public boolean hostile() {
            return this == TARGET || this == FOES || this == OTHERS;
        }
    }

    /** {@return whom it reaches} */
    Aim on();

    /** {@return its chance to happen to each, in percent, which the game shows} */
    default int chance() {
        return 100;
    }

    /**
     * Gives the damage that it would deal now. The game shows these odds, and rolls them.
     *
     * @param user whose effect it is
     * @param reached one whom it reaches
     * @param battle the fight
     * @return nothing if it deals none
     */
    default Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
        return Optional.empty();
    }

    /**
     * Does all that it does beside its blow.
     *
     * @param user whose effect it is
     * @param reached one whom it reaches, and whom its blow may just have felled
     * @param context the fight, and the ways to change it
     */
    void apply(Combatant user, Combatant reached, EffectContext context);

    /**
     * Says what {@link #apply} would do now, for a monster's next move and a hero's menu. The game adds the odds.
     *
     * @param user whose effect it is
     * @param reached one whom it reaches
     * @param battle the fight
     * @return a word or two, such as {@code -20 MP}; empty if there is nothing to add
     */
    String forecast(Combatant user, Combatant reached, Battle battle);

    /**
     * Puts the rule into words, for sheets and shops.
     *
     * @param content the entries, for the names of those that it refers to
     * @return a phrase such as {@code 20% health to self}
     */
    String describe(Content content);

    /**
     * Tells the game what it is good for. Bots and the trader weigh it by this, and it is how the game learns which conditions
     * it gives and how hard it strikes. So name to the appraisal all that it may do. A condition that it names must exist,
     * which is checked as the packs are read.
     *
     * @param appraisal the prices of plain things
     * @return its worth to its user, for each one whom it reaches
     */
    double worth(Appraisal appraisal);

    /**
     * Lets {@code stoa check} point at a use that can do nothing.
     *
     * @param byHero whether its user is a hero, and not a monster
     * @param content the entries
     * @return the reason, for the end of a sentence; nothing if it can do something
     */
    default Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.empty();
    }

    /**
     * {@return whether its damage comes from its user's attack, and not from a spell or a fixed amount. A
     * {@link FightMechanic} may limit the reach of such effects}
     *
     * @since 1.2
     */
    default boolean usesAttack() {
        return false;
    }
}
