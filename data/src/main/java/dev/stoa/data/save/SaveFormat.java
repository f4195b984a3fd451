package dev.stoa.data.save;

import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.host.Message;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A save as its file has it. */
final class SaveFormat {
    private static final FileFormat FORMAT = new FileFormat("save", List.of());

    /** What a list needs comes first. */
    private record Stored(
            int format,
            String mode,
            @OmitEmpty List<String> extensions,
            @OmitEmpty Map<String, String> versions,
            @OmitEmpty List<String> packs,
            String summary,
            boolean finished,
            Optional<String> recording,
            List<Message> messages,
            GamePosition position,
            Optional<MoveHistory> history,
            Optional<MovesFile.Extent> earlierMoves,
            long seed,
            Map<String, String> options,
            @OmitEmpty Map<String, String> players,
            Optional<Snapshot> profile,
            Map<String, List<Value>> content) {}

    /** A save, whose moves follow those in its {@link MovesFile} if it has {@code earlierMoves}. */
    record Contents(Save save, Optional<MovesFile.Extent> earlierMoves) {}

    private SaveFormat() {}

    static Value.Fields write(Save save, Optional<MovesFile.Extent> earlierMoves) {
        GameOrigin origin = save.origin();
        return FileFormat.withChecksum(new Stored(
                FORMAT.current(),
                origin.mode(),
                origin.extensions(),
                origin.versions(),
                save.packs(),
                save.summary(),
                save.finished(),
                save.recording(),
                save.messages(),
                save.position(),
                Optional.of(save.history()).filter(history -> !history.equals(MoveHistory.NONE)),
                earlierMoves,
                origin.seed(),
                origin.options(),
                origin.players(),
                origin.profile().snapshot(),
                origin.content()));
    }

    static Contents read(Path file) throws StoreException {
        Stored stored = FORMAT.readChecked(file, Stored.class);
        Save save = new Save(
                stored.summary(),
                stored.finished(),
                stored.recording(),
                stored.messages(),
                stored.position(),
                stored.history().orElse(MoveHistory.NONE),
                new GameOrigin(
                        stored.mode(),
                        stored.extensions(),
                        stored.versions(),
                        stored.seed(),
                        stored.options(),
                        stored.content(),
                        new Profile(stored.profile()),
                        stored.players()),
                stored.packs());
        return new Contents(save, stored.earlierMoves());
    }
}
