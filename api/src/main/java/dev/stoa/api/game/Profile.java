package dev.stoa.api.game;

import java.util.Optional;

/**
 * What a mode remembers between games, such as the levels solved. Whatever Guice builds for the mode can inject it as it
 * was when the game began, and saves and recordings carry that copy. {@link Rules#nextProfile} changes it. Bots' games
 * and simulations get the empty one.
 *
 * @param snapshot what the mode stored last, of 1 MB at the most; nothing for a new player
 * @since 1.1
 */
public record Profile(Optional<Snapshot> snapshot) {
    /** A new player's. */
    public static final Profile EMPTY = new Profile(Optional.empty());

    /**
     * Makes a profile from a record, as {@link Snapshot#of} does.
     *
     * @param version the version of the record's layout
     * @param state the record
     * @return the profile
     */
    public static Profile of(int version, Record state) {
        return new Profile(Optional.of(Snapshot.of(version, state)));
    }

    /**
     * Reads the profile back, as {@link Snapshot#as} does.
     *
     * @param <T> the record
     * @param expectedVersion the version that the record is the layout of
     * @param type the record's class
     * @return the record, or nothing for a new player
     */
    public <T extends Record> Optional<T> as(int expectedVersion, Class<T> type) {
        return snapshot.map(stored -> stored.as(expectedVersion, type));
    }
}
