package dev.stoa.zombie.outbreak.puzzle;

/** How a level ends. Every ending but the first is a loss. */
public enum Ending {
    WON,
    WARD_FELL,
    WINNERS_GONE,
    TOO_FEW_LEFT,
    OUT_OF_ROUNDS
}
