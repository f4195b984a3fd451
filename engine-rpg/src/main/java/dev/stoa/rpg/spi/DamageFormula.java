package dev.stoa.rpg.spi;

/**
 * Works out the odds of blows. Bind one with {@link RpgBinder#formulas}, and name it in a scenario's {@code formula}. It is asked
 * for screens and bots too, and on many threads, so it must be a pure function. Outside a fight, a spell's range
 * is asked for with its caster as the target.
 *
 * @since 1.1
 */
public interface DamageFormula {
    /** The name of the game's own formula. Another can build on it by injecting it as {@code @Named(STANDARD)}. */
    String STANDARD = "standard";

    /**
     * {@return the odds of a use of a fighter's attack}
     *
     * @param attacker who strikes
     * @param strike how
     * @param target whom
     * @param cover the percentage of damage that the target's allies shield it from
     */
    Blow strike(Combatant attacker, Strike strike, Combatant target, int cover);

    /**
     * {@return the odds of a spell}
     *
     * @param caster who casts
     * @param spell what
     * @param target at whom
     * @param cover the percentage of damage that the target's allies shield it from
     */
    Blow spell(Combatant caster, SpellView spell, Combatant target, int cover);

    /**
     * {@return the chance, in percent, to dodge a blow that has nothing to help it land, as sheets show it}
     *
     * @param target who dodges
     */
    int dodge(Combatant target);
}
