package dev.stoa.rpg.combat;

/**
 * The blow that has set off a trigger.
 *
 * @param damage what it dealt
 * @param magic what it cost, if it was a spell
 */
public record Cause(int damage, int magic) {
    /** For effects that no blow has set off. */
    public static final Cause NONE = new Cause(0, 0);
}
