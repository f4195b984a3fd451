package dev.stoa.rpg.formation;

/** The places that a blow covers, around the one at which it is aimed. Packs and saves write the constants' names. */
public enum BlowPattern {
    PLACE("marks one place (a boss: one lane)"),
    ROW("marks a whole row"),
    LANE("pierces a lane"),
    SHOT("hits the first fighter in a lane"),
    CROSS("marks a place and those next to it"),
    ALL("marks every place"),
    HERO("follows one hero"),
    /** For a move that strikes nobody. */
    NONE("");

    private final String words;

    BlowPattern(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }

    boolean covers(Place centre, Place place) {
        return switch (this) {
            case PLACE, HERO -> place.equals(centre);
            case ROW -> place.row() == centre.row();
            case LANE, SHOT -> place.lane() == centre.lane();
            case CROSS -> place.stepsTo(centre) <= 1;
            case ALL -> true;
            case NONE -> false;
        };
    }

    boolean runsAlongALane() {
        return this == LANE || this == SHOT;
    }
}
