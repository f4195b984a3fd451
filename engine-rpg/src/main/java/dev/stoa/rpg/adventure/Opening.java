package dev.stoa.rpg.adventure;

/** What happens to a new game before its first turn. */
public interface Opening {
    /** Leaves it on the party screen. */
    Opening PARTY_SCREEN = game -> {};

    void play(Adventure game);
}
