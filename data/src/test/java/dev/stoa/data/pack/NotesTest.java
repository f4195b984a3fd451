package dev.stoa.data.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is no mistake, but is worth a word. */
class NotesTest {
    private static final String PEAR = "{\"type\": \"fruit\", \"id\": \"pear\", \"name\": \"Pear\", \"cost\": 2}";

    private static List<String> notes(Pack subject, Pack... others) {
        LoadResult result =
                Packs.load(Stream.concat(Stream.of(subject), Stream.of(others)).toArray(Pack[]::new));
        assertThat(result.skipped()).isEmpty();
        return result.findingsIn(subject).notes().stream()
                .map(Problem::toString)
                .toList();
    }

    private static Pack withFile(String name, String text) {
        return Pack.of(Packs.files("p", Map.of("pack.json", Packs.manifest("p"), "a.json", PEAR, name, text)));
    }

    private static Pack patch(String id, String fields, String... after) {
        return Packs.pack(id, "{\"type\": \"fruit\", \"id\": \"fig\", " + fields + "}", after);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"e.json.txt", "e.jsonc", "more/e.JSON5", "e.yaml", "e.txt", "entries", "Weapons.csv", "inner.zip"
            })
    void aFileThatLooksLikeContentIsNamed(String name) {
        assertThat(notes(withFile(name, PEAR)))
                .singleElement()
                .asString()
                .startsWith("p/" + name + ": This file is not read.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "a.json.bak", "a.json~", ".hidden.json.txt", "orchard.schema.json"})
    void anOrdinaryFileIsNot(String name) {
        assertThat(notes(withFile(name, "Write " + PEAR))).isEmpty();
    }

    @Test
    void aPackWithNoEntries() {
        assertThat(notes(Packs.pack("p", "[]"))).containsExactly("p: The pack has no entries, so it changes nothing.");
    }

    @Test
    void aMisnamedManifest() {
        assertThat(Pack.of(Packs.files("p", Map.of("pack.json.txt", "{}"))).problems())
                .singleElement()
                .asString()
                .endsWith("Is 'pack.json.txt' misnamed?");
    }

    @Test
    void twoPatchesOfOneFieldAreNotedOnBothPacks() {
        Pack cheap = patch("cheap", "\"patch\": true, \"cost\": 1, \"name\": \"Figs\", \"crop\": {\"min\": 0}");
        Pack dear = patch("dear", "\"patch\": true, \"cost\": 9, \"name\": \"Figs\", \"crop\": {\"max\": 9}");
        assertThat(notes(cheap, dear))
                .isEqualTo(notes(dear, cheap))
                .containsExactly(
                        "dear/a.json:1:55: The 'cost' of the fruit 'fig' is also patched at cheap/a.json:1:55. This patch, of the pack 'dear', comes later and wins.");
        assertThat(Packs.content(dear, cheap).entries().get(0).patchedBy()).containsExactly("cheap", "dear");
    }

    @Test
    void aPackThatComesAfterAnotherMeansToOverruleIt() {
        assertThat(notes(patch("a", "\"patch\": true, \"cost\": 1", "b"), patch("b", "\"patch\": true, \"cost\": 2")))
                .isEmpty();
    }

    @Test
    void aPatchOfWhatALaterPackRemoves() {
        String plum = "{\"type\": \"fruit\", \"id\": \"plum\", %s: true}";
        assertThat(notes(Packs.pack("a", plum.formatted("\"patch\"")), Packs.pack("b", plum.formatted("\"remove\""))))
                .singleElement()
                .asString()
                .endsWith("is removed here, so its patch at a/a.json:1:1 does nothing.");
    }

    @Test
    void aGuessedEncoding(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("pack.json"), Packs.manifest("p"));
        Files.writeString(folder.resolve("a.json"), PEAR.replace("Pear", "Δόρυ"), Charset.forName("windows-1253"));
        assertThat(notes(Pack.at(folder)))
                .singleElement()
                .asString()
                .contains("read as windows-1252. If that is wrong, save it as UTF-8.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Pear”,\n\"cost\": 2}", "\"Pear”, \"cost\": 2}", "“Pear”, \"cost\": 2}"})
    void aCurlyQuoteIsNamed(String rest) {
        assertThat(Packs.problems(Packs.pack("p", "{\"type\": \"fruit\", \"id\": \"pear\", \"name\": " + rest)))
                .singleElement()
                .asString()
                .contains("The curly quote ” cannot end a text", "46");
    }
}
