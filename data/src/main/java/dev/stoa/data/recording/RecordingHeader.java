package dev.stoa.data.recording;

import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.Release;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The first line of a recording.
 *
 * @param release the version of Stoa that began the recording; the first release left it out
 * @param summary what the recording is of, for lists
 * @param save the save that the recording goes on with, if any
 * @param fingerprint of the game before the first recorded turn
 * @param start where the recording begins, unless that is the start of the game
 */
public record RecordingHeader(
        int format,
        Optional<String> release,
        String mode,
        @OmitEmpty List<String> extensions,
        @OmitEmpty Map<String, String> versions,
        String summary,
        Optional<String> save,
        long seed,
        Map<String, String> options,
        @OmitEmpty Map<String, String> players,
        Optional<Snapshot> profile,
        String fingerprint,
        Optional<GamePosition> start,
        Map<String, List<Value>> content) {
    static final FileFormat FORMAT = new FileFormat("recording", List.of());

    public static RecordingHeader of(GameOrigin origin, GamePosition position, Optional<String> save) {
        return of(origin, position, save, false);
    }

    /** Lists show the summary while the game goes on, so it does not tell a secret seed. */
    public static RecordingHeader of(
            GameOrigin origin, GamePosition position, Optional<String> save, boolean secretSeed) {
        boolean fromStart = position.turn() == 0;
        String options = Stream.concat(origin.options().entrySet().stream(), origin.players().entrySet().stream())
                .filter(option -> !option.getValue().isEmpty())
                .map(option -> ", " + option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining());
        String summary = "Seed " + (secretSeed ? "hidden" : origin.seed())
                + (fromStart ? "" : ", from turn " + position.turn()) + options;
        return new RecordingHeader(
                FORMAT.current(),
                Optional.of(Release.VERSION),
                origin.mode(),
                origin.extensions(),
                origin.versions(),
                summary,
                save,
                origin.seed(),
                origin.options(),
                origin.players(),
                origin.profile().snapshot(),
                position.fingerprint(),
                fromStart ? Optional.empty() : Optional.of(position),
                origin.content());
    }

    public boolean isOfThisRelease() {
        return release.equals(Optional.of(Release.VERSION));
    }

    public GameOrigin origin() {
        return new GameOrigin(mode, extensions, versions, seed, options, content, new Profile(profile), players);
    }

    /** The number of turns that were played before the first recorded one. */
    public long firstTurn() {
        return start.map(GamePosition::turn).orElse(0L);
    }
}
