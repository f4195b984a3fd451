package dev.stoa.data.recording;

import dev.stoa.api.value.Value;
import dev.stoa.data.store.Format;
import dev.stoa.data.store.Origin;
import dev.stoa.data.store.Position;
import dev.stoa.data.store.Release;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The first line of a recording.
 *
 * @param release the version of Stoa that began the recording; the first release left it out
 * @param summary what the recording is of, for lists
 * @param save the save that the recording goes on with, if any
 * @param fingerprint of the game before the first recorded turn
 * @param start where the recording begins, unless that is the start of the game
 */
public record Header(
        int format,
        Optional<String> release,
        String mode,
        String summary,
        Optional<String> save,
        long seed,
        Map<String, String> options,
        String fingerprint,
        Optional<Position> start,
        Map<String, List<Value>> content) {
    static final Format FORMAT = new Format("recording", List.of());

    public static Header of(Origin origin, Position position, Optional<String> save) {
        boolean fromStart = position.turn() == 0;
        String options = origin.options().entrySet().stream()
                .filter(option -> !option.getValue().isEmpty())
                .map(option -> ", " + option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining());
        String summary = "Seed " + origin.seed() + (fromStart ? "" : ", from turn " + position.turn()) + options;
        return new Header(
                FORMAT.current(),
                Optional.of(Release.VERSION),
                origin.mode(),
                summary,
                save,
                origin.seed(),
                origin.options(),
                position.fingerprint(),
                fromStart ? Optional.empty() : Optional.of(position),
                origin.content());
    }

    public boolean isOfThisRelease() {
        return release.equals(Optional.of(Release.VERSION));
    }

    public Origin origin() {
        return new Origin(mode, seed, options, content);
    }

    /** The number of turns that were played before the first recorded one. */
    public long firstTurn() {
        return start.map(Position::turn).orElse(0L);
    }
}
