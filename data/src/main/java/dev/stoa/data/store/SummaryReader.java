package dev.stoa.data.store;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.stoa.api.host.StoredGame;
import dev.stoa.data.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Reads what a list shows of a save or a recording. Stoa writes those fields first, so the rest is seldom read. */
public final class SummaryReader {
    private SummaryReader() {}

    public static StoredGame ofSave(String name, Path file) {
        return of(name, file, Set.of("mode", "summary", "finished"), false);
    }

    public static StoredGame ofRecording(String name, Path file, boolean finished) {
        return of(name, file, Set.of("mode", "summary"), finished);
    }

    private static StoredGame of(String name, Path file, Set<String> fields, boolean knownFinished) {
        Set<String> wanted = new HashSet<>(fields);
        String mode = "";
        String summary = "(damaged)";
        boolean finished = knownFinished;
        try (InputStream in = FileLocks.read(file)) {
            JsonReader json = new JsonReader(Encodings.reader(in));
            json.beginObject();
            while (!wanted.isEmpty() && json.peek() == JsonToken.NAME) {
                String field = json.nextName();
                wanted.remove(field);
                switch (field) {
                    case "mode" -> mode = json.nextString();
                    case "summary" -> summary = json.nextString();
                    case "finished" -> finished = json.nextBoolean();
                    default -> json.skipValue();
                }
            }
        } catch (FileSystemException e) {
            summary = "(cannot be read)";
        } catch (IOException | IllegalStateException e) {
            summary = "(damaged)";
        }
        return new StoredGame(name, mode, summary, GameFiles.time(file), finished);
    }
}
