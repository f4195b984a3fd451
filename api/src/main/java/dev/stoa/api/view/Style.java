package dev.stoa.api.view;

/** What a piece of text means. Front ends pick the colour, and some have none, so say it in words or signs too. */
public enum Style {
    /** Ordinary text. */
    PLAIN,
    /** What matters most here: a name, a heading, the player. */
    STRONG,
    /** Background detail. */
    MUTED,
    /** Something good: healing, a reward, a better figure. */
    GAIN,
    /** Something bad: damage, an enemy, a worse figure. */
    DANGER,
    /** Something that calls for care. */
    WARNING,
    /** A hint or a neutral fact. */
    INFO,
    /** Something rare or magical. */
    SPECIAL,
    /**
     * Scenery: sand, salt or straw.
     *
     * @since 1.1
     */
    SAND,
    /**
     * Scenery: soil, rock or wood.
     *
     * @since 1.1
     */
    EARTH,
    /**
     * Scenery: water, ice or glass.
     *
     * @since 1.1
     */
    WATER,
    /**
     * Scenery: grass or leaves.
     *
     * @since 1.1
     */
    FOLIAGE
}
