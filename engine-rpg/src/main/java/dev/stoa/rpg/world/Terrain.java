package dev.stoa.rpg.world;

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
        for (Terrain terrain : values()) {
            if (terrain.sign == sign) {
                return terrain;
            }
        }
        throw new IllegalArgumentException("There is no terrain '" + sign + "'.");
    }
}
