package dev.stoa.data.store;

import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Value;

/** Where a game stands after some turns. With its {@link GameOrigin}, it is enough to go on. */
public record GamePosition(@Range(min = 0) long turn, Snapshot snapshot, Value dice) {
    /** A hash of the snapshot and the dice: two games with the same one go on alike. */
    public String fingerprint() {
        return Digest.of(new Value.Whole(snapshot.version()), snapshot.state(), dice);
    }
}
