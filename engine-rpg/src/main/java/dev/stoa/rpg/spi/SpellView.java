package dev.stoa.rpg.spi;

/** A spell, to be read. */
public interface SpellView {
    /** {@return the id of its entry} */
    String id();

    /** {@return the id of its element} */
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
