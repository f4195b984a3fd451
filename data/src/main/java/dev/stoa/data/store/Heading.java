package dev.stoa.data.store;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.stoa.api.host.StoredGame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the short fields with which a save or a recording begins, so that a list need not read the rest. */
public final class Heading {
    private Heading() {}

    public static StoredGame of(String name, Path file) {
        String mode = "";
        String summary = "(damaged)";
        boolean finished = false;
        try (InputStream in = Files.newInputStream(file)) {
            JsonReader json = new JsonReader(StoredJson.text(in));
            json.beginObject();
            while (json.peek() == JsonToken.NAME) {
                String field = json.nextName();
                if (field.equals("seed") || field.equals("messages")) {
                    break; // The long fields follow these.
                }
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
