package dev.stoa.rpg.formation;

/** The ids of the signals that a formation gives, for triggers to wait for. */
final class Signals {
    /** For the hero who has stepped. */
    static final String STEP = "formation-step";
    /** For the same hero, if they have changed places with an ally, who is the target. */
    static final String SWAP = "formation-swap";
    /** For a fighter who has pushed or pulled a foe, which is the target. */
    static final String SHOVE = "formation-shove";
    /** For the hero at whom a blow was aimed, if it has reached no hero. Its maker is the target. */
    static final String MISS = "formation-miss";
    /** For a hero who has paid for an ability. */
    static final String SKILL = "formation-skill";

    private Signals() {}

    /** For each hero as a round starts: {@code formation-front} or {@code formation-back}. */
    static String roundIn(FieldRow row) {
        return "formation-" + row.word();
    }
}
