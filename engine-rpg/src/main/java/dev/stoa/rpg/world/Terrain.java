package dev.stoa.rpg.world;

import java.util.stream.Stream;

/** What a tile is made of. */
public enum Terrain {
    BLOCKED('#'),
    COMMON('.'),
    MARKET('M');

    private final char sign;

    Terrain(char sign) {
        this.sign = sign;
    }

    /** Its letter in saves and on maps. */
    public char sign() {
        return sign;
    }

    static Terrain of(char sign) {
        return Stream.of(values())
                .filter(terrain -> terrain.sign == sign)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no terrain '" + sign + "'."));
    }
}
