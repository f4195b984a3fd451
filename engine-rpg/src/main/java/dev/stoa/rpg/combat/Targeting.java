package dev.stoa.rpg.combat;

/** The rule that says who faces whom. Heroes and monsters are given by their places in their sides. */
public interface Targeting {
    /** Whether the two may strike each other while both stand. */
    boolean opposes(int hero, int monster);

    /** Each hero fights the monster in the same place, and no other. */
    Targeting PAIRED = (hero, monster) -> hero == monster;

    /** Anyone may strike anyone. */
    Targeting FREE = (hero, monster) -> true;
}
