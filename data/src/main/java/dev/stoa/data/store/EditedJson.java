package dev.stoa.data.store;

import dev.stoa.data.json.SourceJsonReader;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.Encodings;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.Quota;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads a small JSON file that people edit, as a pack's file is read: with comments, in any usual encoding, and with the place of each value. */
public final class EditedJson {
    private static final int MOST_BYTES = 1 << 20;

    private EditedJson() {}

    /** Returns the file's one object. If it has none, the failure is {@linkplain StoreException#isDamage damage}, and names the place. */
    public static SourceNode.Fields read(Path file) throws StoreException {
        List<Problem> syntax = new ArrayList<>();
        try {
            SourceJsonReader.Document document = SourceJsonReader.read(
                    file.toString(), text(file), new Quota(MOST_BYTES, "It has more than %,d values."), syntax::add);
            if (syntax.isEmpty()
                    && document.complete()
                    && !document.list()
                    && document.values().get(0) instanceof SourceNode.Fields fields) {
                return fields.without(Set.of("$schema"));
            }
        } catch (LimitException e) {
            syntax.add(e.problem());
        }
        throw StoreException.malformed(
                syntax.isEmpty()
                        ? file + " must be one object in { }."
                        : syntax.get(0).toString());
    }

    /** Reads any small text file that people edit. */
    public static String text(Path file) throws StoreException {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
                throw StoreException.refused(file + " is not a file of at most 1 MB.");
            }
            return Encodings.decode(Files.readAllBytes(file)).text();
        } catch (IOException e) {
            throw StoreException.failed("read", file, e);
        }
    }
}
