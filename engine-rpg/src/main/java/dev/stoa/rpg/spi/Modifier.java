package dev.stoa.rpg.spi;

/**
 * What a condition changes, by its amount as a percentage. The amounts of different conditions add up. Later releases may add constants.
 *
 * @since 1.1
 */
public enum Modifier {
    /** Its blows deal less. */
    DEALS_LESS,
    /** Its blows deal more. */
    DEALS_MORE,
    /** Its blows land less often, unless they are sure. */
    MISSES_MORE,
    /** It has less defence. */
    LESS_DEFENCE,
    /** It has less of its chance to dodge. */
    DODGES_LESS,
    /** The amount is added to its chance to dodge. */
    DODGES_MORE,
    /** It takes less from blows. */
    TAKES_LESS,
    /** It takes more from blows. */
    TAKES_MORE,
    /** Its allies take less from blows. */
    SHIELDS_ALLIES,
    /** It loses a share of its full health after each round. */
    LOSES_HEALTH,
    /** It loses its turn, whatever the amount. */
    LOSES_TURN,
    /** It draws the moves that monsters aim at one hero, whatever the amount. */
    DRAWS_BLOWS
}
