package dev.stoa.data.draft;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.PackFiles;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.pack.Ids;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.schema.ContentSchema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A new pack in memory, with the schema that editors complete from. It can be loaded before it is written. */
public final class PackDraft implements PackFiles {
    private static final String EDITOR_SETTINGS = """
            {
              "json.schemas": [{"fileMatch": ["*.json", "!pack.json", "!*.schema.json", "!.vscode/*"], "url": "./%s"}],
              "files.associations": {"*.json": "jsonc"}
            }
            """;

    private static final List<Value> EMPTY =
            List.of(new Value.Chars(""), new Value.Items(List.of()), new Value.Fields(Map.of()));

    private final String folder;
    private final String id;
    private final GameMode mode;
    private final LoadedContent base;
    private final Map<String, String> files = new LinkedHashMap<>();

    /** The pack's id is its folder's name, changed as little as makes it a free id. */
    public PackDraft(Path folder, GameMode mode, LoadedContent base) {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String wanted = Ids.valid(name) ? name : Ids.slug(name, "my-pack");
        this.id = base.packs().stream().anyMatch(pack -> pack.id().equals(wanted)) ? "my-" + wanted : wanted;
        this.folder = folder.toString();
        this.mode = mode;
        this.base = base;
        PackManifest manifest =
                PackManifest.of(id, Ids.title(Ids.slug(name, id)), mode.info().id());
        files.put(PackManifest.FILE, ValueJson.pretty(Mapper.write(manifest)) + "\n");
    }

    public String id() {
        return id;
    }

    public GameMode mode() {
        return mode;
    }

    public LoadedContent base() {
        return base;
    }

    /** Returns an entry as a pack writes it, without the empty fields that it may leave out. */
    public static Map<String, Value> written(String type, Entry entry) {
        Map<String, Value> fields = reference(type, entry.id());
        fields.putAll(Mapper.write((Record) entry).byName());
        for (Shape.Field field : new Shape.Struct(entry.getClass()).fields()) {
            field.fallback().filter(EMPTY::contains).ifPresent(usual -> fields.remove(field.name(), usual));
        }
        return fields;
    }

    /** Returns the beginning of a patch or a removal. */
    public static Map<String, Value> reference(String type, String id) {
        Map<String, Value> fields = new LinkedHashMap<>();
        fields.put("type", new Value.Chars(type));
        fields.put("id", new Value.Chars(id));
        return fields;
    }

    /** Adds a file with one entry, a field to a line. Returns the file's name. */
    public String addOne(String subject, Map<String, Value> entry) {
        Map<String, Value> fields = new LinkedHashMap<>();
        fields.put("$schema", new Value.Chars("./" + schemaFile()));
        fields.putAll(entry);
        return add(
                subject,
                fields.entrySet().stream()
                        .map(field -> "  " + line(new Value.Chars(field.getKey())) + ": " + line(field.getValue()))
                        .collect(Collectors.joining(",\n", "{\n", "\n}\n")));
    }

    /** Adds a file with a list of entries, one to a line. */
    public void addList(String subject, List<Map<String, Value>> entries) {
        add(
                subject,
                entries.stream()
                        .map(entry -> "  " + line(new Value.Fields(entry)))
                        .collect(Collectors.joining(",\n", "[\n", "\n]\n")));
    }

    /** Returns the text of every file to write, by its path. */
    public Map<String, String> texts() {
        Map<String, String> all = new LinkedHashMap<>(files);
        all.put(schemaFile(), ContentSchema.of(mode, base.content()));
        all.put(".vscode/settings.json", EDITOR_SETTINGS.replace("%s", schemaFile()));
        return all;
    }

    @Override
    public String name() {
        return folder;
    }

    @Override
    public List<String> paths() {
        return List.copyOf(files.keySet());
    }

    @Override
    public InputStream open(String path) {
        return new ByteArrayInputStream(Objects.requireNonNull(files.get(path)).getBytes(StandardCharsets.UTF_8));
    }

    private String add(String subject, String text) {
        String stem = Ids.slug(subject, "entries");
        while (files.putIfAbsent(stem + ".json", text) != null) {
            stem += "-entries";
        }
        return stem + ".json";
    }

    private String schemaFile() {
        return mode.info().id() + ".schema.json";
    }

    private static String line(Value value) {
        StringWriter text = new StringWriter();
        JsonWriter json = ValueJson.writer(text);
        json.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
        try {
            ValueJson.write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
