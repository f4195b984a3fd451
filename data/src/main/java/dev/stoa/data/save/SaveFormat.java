package dev.stoa.data.save;

import dev.stoa.api.host.Message;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.Digest;
import dev.stoa.data.store.Format;
import dev.stoa.data.store.Origin;
import dev.stoa.data.store.Position;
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
    private static final Format FORMAT = new Format("save", List.of());

    private static final String CHECKSUM = "checksum";

    /** What a list needs comes first. */
    private record Layout(
            int format,
            String mode,
            String summary,
            boolean finished,
            Optional<String> recording,
            List<Message> messages,
            Position position,
            long seed,
            Map<String, String> options,
            Map<String, List<Value>> content) {}

    private SaveFormat() {}

    static Value.Fields write(Save save) {
        Origin origin = save.origin();
        Map<String, Value> fields = new LinkedHashMap<>(Mapper.write(new Layout(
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
        Layout layout = FORMAT.read(new Value.Fields(fields), Layout.class, file);
        if (!checksum(fields).equals(written)) {
            throw StoreException.damaged(file, "its checksum does not match its text.");
        }
        Origin origin = new Origin(layout.mode(), layout.seed(), layout.options(), layout.content());
        return new Save(
                layout.summary(), layout.finished(), layout.recording(), layout.messages(), layout.position(), origin);
    }

    /** It leaves out the mode's id, so that a user can follow a mode that was renamed. */
    private static Value checksum(Map<String, Value> fields) {
        Map<String, Value> covered = new HashMap<>(fields);
        covered.remove("mode");
        return new Value.Chars(Digest.of(new Value.Fields(covered)));
    }
}
