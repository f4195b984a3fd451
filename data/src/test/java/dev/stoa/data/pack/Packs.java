package dev.stoa.data.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.PackFiles;
import dev.stoa.data.text.Problem;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Packs in memory, for the orchard. */
public final class Packs {
    public static final String BASE = """
            [{"type": "fruit", "id": "fig", "name": "Fig", "cost": 5, "crop": {"min": 1, "max": 4},
              "care": {"type": "water", "cans": 2}},
             {"type": "fruit", "id": "plum", "name": "Plum", "cost": 7},
             {"type": "basket", "id": "wicker", "fruits": ["fig"]}]
            """;

    private Packs() {}

    public static Pack pack(String id, String entries, String... after) {
        return Pack.of(files(id, Map.of("pack.json", manifest(id, after), "a.json", entries)));
    }

    static String manifest(String id, String... after) {
        String ids = Stream.of(after).map(other -> '"' + other + '"').collect(Collectors.joining(","));
        return "{\"format\": 1, \"id\": \"%s\", \"name\": \"A pack\", \"mode\": \"orchard\",\n\"after\": [%s]}"
                .formatted(id, ids);
    }

    static PackFiles files(String name, Map<String, String> texts) {
        return new PackFiles() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public List<String> paths() {
                return List.copyOf(texts.keySet());
            }

            @Override
            public InputStream open(String path) {
                return new ByteArrayInputStream(texts.get(path).getBytes(StandardCharsets.UTF_8));
            }
        };
    }

    public static LoadResult load(Pack... added) {
        return PackLoader.load(new Orchard(), List.of(pack("base", BASE)), List.of(added));
    }

    public static LoadedContent content(Pack... added) {
        LoadResult result = load(added);
        assertThat(result.skipped().values()).isEmpty();
        return result.content().orElseThrow();
    }

    static List<String> problems(Pack... added) {
        return load(added).skipped().values().stream()
                .flatMap(List::stream)
                .map(Problem::toString)
                .toList();
    }
}
