package dev.stoa.data.save;

import dev.stoa.api.host.Message;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.Digest;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A save as its file has it. */
final class SaveFormat {
    private static final FileFormat FORMAT = new FileFormat("save", List.of());

    private static final String CHECKSUM = "checksum";

    /** What a list needs comes first. */
    private record Stored(
            int format,
            String mode,
            String summary,
            boolean finished,
            Optional<String> recording,
            List<Message> messages,
            GamePosition position,
            long seed,
            Map<String, String> options,
            Map<String, List<Value>> content) {}

    private SaveFormat() {}

    static Value.Fields write(Save save) {
        GameOrigin origin = save.origin();
        Map<String, Value> fields = new LinkedHashMap<>(Mapper.write(new Stored(
                        FORMAT.current(),
                        origin.mode(),
                        save.summary(),
                        save.finished(),
                        save.recording(),
                        save.messages(),
                        save.position(),
                        origin.seed(),
                        origin.options(),
                        origin.content()))
                .byName());
        fields.put(CHECKSUM, checksum(fields));
        return new Value.Fields(fields);
    }

    static Save read(Path file) throws StoreException {
        Value tree = StoredJson.read(file);
        Map<String, Value> fields =
                new LinkedHashMap<>(tree instanceof Value.Fields object ? object.byName() : Map.of());
        Value written = fields.remove(CHECKSUM);
        Stored stored = FORMAT.read(new Value.Fields(fields), Stored.class, file);
        if (!checksum(fields).equals(written)) {
            throw StoreException.damaged(file, "its checksum does not match its text.");
        }
        GameOrigin origin = new GameOrigin(stored.mode(), stored.seed(), stored.options(), stored.content());
        return new Save(
                stored.summary(), stored.finished(), stored.recording(), stored.messages(), stored.position(), origin);
    }

    /** It leaves out the mode's id, so that a user can follow a mode that was renamed. */
    private static Value checksum(Map<String, Value> fields) {
        Map<String, Value> covered = new HashMap<>(fields);
        covered.remove("mode");
        return new Value.Chars(Digest.of(new Value.Fields(covered)));
    }
}
