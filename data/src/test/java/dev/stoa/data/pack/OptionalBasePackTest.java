package dev.stoa.data.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** New base content never invalidates an old pack, which knows nothing of it. */
class OptionalBasePackTest {
    private static final String NEW_CONTENT = """
            [{"type": "fruit", "id": "kiwi", "name": "Kiwi", "cost": 3},
             {"type": "basket", "id": "crate", "fruits": ["plum", "kiwi"]},
             {"type": "basket", "id": "barrel", "fruits": ["kiwi"], "holds": 3}]
            """;
    private static final String REMOVES_PLUM = "{\"type\": \"fruit\", \"id\": \"plum\", \"remove\": true}";

    private static LoadResult load(String newContent, Pack... added) {
        String manifest = Packs.manifest("more", "base").replace("{", "{\"optional\": true, ");
        Pack more = Pack.of(Packs.files("more", Map.of("pack.json", manifest, "a.json", newContent)));
        return PackLoader.load(new Orchard(), List.of(Packs.pack("base", Packs.BASE), more), List.of(added));
    }

    private static List<String> entries(LoadResult result) {
        assertThat(result.skipped().values()).isEmpty();
        return result.content().orElseThrow().entries().stream()
                .map(entry -> entry.pack() + ":" + entry.id())
                .toList();
    }

    @Test
    void whatNamesARemovedEntryDropsOutAndSoDoesWhatCannotBePlayedWithoutIt() {
        Pack old = Packs.pack("old", REMOVES_PLUM);
        LoadResult result = load(NEW_CONTENT, old);
        assertThat(entries(result)).containsExactly("base:fig", "more:kiwi", "base:wicker");
        assertThat(result.findingsIn(old).notes())
                .map(Problem::message)
                .containsExactly(
                        "The base game's basket 'crate' drops out. It needs 'plum'.",
                        "The base game's basket 'barrel' drops out. There are too few fruits to fill it.");
    }

    @Test
    void anOldPackKeepsAnIdThatTheNewContentAlsoTakes() {
        assertThat(entries(load(
                        NEW_CONTENT,
                        Packs.pack("old", "{\"type\": \"fruit\", \"id\": \"kiwi\", \"extends\": \"fig\"}"))))
                .contains("old:kiwi", "more:crate")
                .doesNotContain("more:kiwi");
        assertThat(entries(load(NEW_CONTENT, Packs.pack("more", REMOVES_PLUM))))
                .containsExactly("base:fig", "base:wicker");
    }

    @Test
    void whatTheFirstBasePackNeedsStillCannotBeRemoved() {
        assertThat(load(NEW_CONTENT, Packs.pack("old", REMOVES_PLUM.replace("plum", "fig")))
                        .skipped()
                        .values()
                        .toString())
                .contains("'fig' cannot be removed");
    }

    @Test
    void itsOwnMistakesAreStillReported() {
        assertThat(load(NEW_CONTENT.replace("\"holds\": 3", "\"holds\": 9")).baseProblems())
                .singleElement()
                .asString()
                .contains("too few fruits");
    }
}
