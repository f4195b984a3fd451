package dev.stoa.rpg.spi;

/**
 * A spell, to be read. An effect may implement it to ask {@link Battle#spellOdds} about a spell that no pack holds, so it
 * gains only methods with defaults.
 *
 * @since 1.1
 */
public interface SpellView {
    /** {@return the id of its entry; any name for a spell that has none} */
    String id();

    /** {@return the id of its element; empty if it has none} */
    String element();

    /** {@return the bottom of its range} */
    int minDamage();

    /** {@return the top of its range} */
    int maxDamage();

    /** {@return the magic that a cast takes} */
    int magicCost();

    /** {@return whether it cannot be dodged} */
    boolean sure();
}
