package dev.stoa.api.game;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Value;
import java.util.Objects;

/**
 * A game's state at one moment. Saves hold it, and recordings hold its hash.
 *
 * <p>The hash covers the version and every field that is written. So once a mode is released, keep the version and the
 * names of the fields, and mark a new field with {@link OmitEmpty}. A raised version lets {@link Rules#restore} read old
 * saves in another way, but old recordings then show only their messages.
 *
 * @param version the version of the mode's own layout
 * @param state the state
 */
public record Snapshot(int version, Value state) {
    /**
     * Refuses a null.
     *
     * @param version the version of the mode's own layout
     * @param state the state
     */
    public Snapshot {
        Objects.requireNonNull(state, "a snapshot has a null state");
    }

    /**
     * Takes a snapshot from a record.
     *
     * @param version the version of the record's layout
     * @param state a record of the types that {@link Mapper} takes
     * @return the snapshot, which shares nothing with the game
     */
    public static Snapshot of(int version, Record state) {
        return new Snapshot(version, Mapper.write(state));
    }

    /**
     * Reads the state back as a record.
     *
     * @param <T> the record
     * @param expectedVersion the version that the record is the layout of
     * @param type the record's class
     * @return the record, whose lists and maps cannot be changed
     * @throws IllegalArgumentException if the snapshot has another version or does not fit the record
     */
    public <T extends Record> T as(int expectedVersion, Class<T> type) {
        if (version != expectedVersion) {
            throw new IllegalArgumentException("It was made by " + (version > expectedVersion ? "a newer" : "an older")
                    + " version of its mode (state version " + version + ", where this one reads " + expectedVersion
                    + ").");
        }
        return Mapper.read(state, type);
    }
}
