package dev.stoa.rpg.spi;

import dev.stoa.api.content.Content;
import java.util.List;

/** A fight as the player sees it. */
public interface Battle {
    /** {@return the round, from 1} */
    int round();

    /** {@return the party, the fainted included} */
    List<? extends Combatant> heroes();

    /** {@return the monsters, the fainted included; action ids number them from 1} */
    List<? extends Combatant> monsters();

    /** {@return the game's entries, an extension's own types among them} */
    Content content();

    /**
     * {@return the odds of a strike now, by the scenario's formula}
     *
     * @param attacker who strikes
     * @param strike how
     * @param target whom
     */
    Blow strike(Combatant attacker, Strike strike, Combatant target);

    /**
     * {@return the odds of a spell now, by the scenario's formula}
     *
     * @param caster who casts
     * @param spell what
     * @param target at whom
     */
    Blow cast(Combatant caster, SpellView spell, Combatant target);

    /**
     * {@return what is left of some healing in this round; it fades, so that no fight can be dragged out}
     *
     * @param amount health or magic
     */
    int faded(int amount);

    /** {@return the blow that has set off the effect that asks} */
    default Cause cause() {
        return Cause.NONE;
    }
}
