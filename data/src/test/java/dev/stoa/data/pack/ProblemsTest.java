package dev.stoa.data.pack;

import static dev.stoa.data.pack.Packs.pack;
import static dev.stoa.data.pack.Packs.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Entry;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProblemsTest {
    @Test
    void everyProblemIsReportedAtOnceWithItsPlace() {
        Pack pack = pack("p", """
                [{"type": "friut", "id": "a"},
                 {"type": "fruit", "id": "b", "name": "B", "cots": 3},
                 {"type": "fruit", "id": "c", "cost": "3"},
                 {"type": "fruit", "id": "d", "name": "D", "cost": 0, "name": "E"},
                 {"type": "fruit", "id": "fig", "name": "Fig", "cost": 1},
                 {"type": "basket", "id": "e", "fruits": ["a", "b", "plun", "f"]},
                 {"type": "fruit", "id": "f", "name": "F" "cost": 1},
                 {"type": "fruit", "id": "g", "extends": "h"}, {"type": "fruit", "id": "h", "extends": "g"},
                 {"type": "fruit", "id": "i j", "extends": "fig", "crop": {"min": 9}},
                 {"type": "fruit", "id": "k", "extend": "fig"},
                 {"type": "fruit", "id": "plumb", "patch": true}, 7]""");

        assertThat(problems(pack))
                .containsExactly(
                        "p/a.json:1:11: There is no type 'friut'; did you mean 'fruit'? Choose from fruit, basket.",
                        "p/a.json:2:44: There is no field 'cots'; did you mean 'cost'?",
                        "p/a.json:3:2: The field 'name' is missing; it takes text in quotes with 1 to 30 characters.",
                        "p/a.json:3:39: 'cost' must be a whole number from 1 to 5000, not the text '3'.",
                        "p/a.json:4:52: 'cost' must be a whole number from 1 to 5000, not 0.",
                        "p/a.json:4:55: The key 'name' is repeated; it was first given on line 4.",
                        "p/a.json:5:26: The fruit 'fig' is already defined at base/a.json:1:26; choose another id, or add \"patch\": true to change that entry.",
                        "p/a.json:6:53: There is no fruit 'plun'; did you mean 'plum'?",
                        "p/a.json:7:42: A comma is missing here, before '\"cost\"'.",
                        "p/a.json:8:42: 'extends' goes round in a cycle: g -> h -> g.",
                        "p/a.json:9:26: 'i j' cannot be an id, which has up to 100 letters, digits, '-', '_' and '.'; try 'i-j'.",
                        "p/a.json:9:59: 'min' cannot be above 'max'.",
                        "p/a.json:10:31: There is no field 'extend'; did you mean 'extends'?",
                        "p/a.json:11:26: There is no fruit 'plumb' to patch; did you mean 'plum'?",
                        "p/a.json:11:51: An entry must be an object in { }, with a type and an id.");
    }

    @Test
    void removingWhatIsStillNamedIsTheRemoversFault() {
        assertThat(problems(pack("p", "{\"type\": \"fruit\", \"id\": \"fig\", \"remove\": true}")))
                .containsExactly(
                        "p/a.json:1:25: 'fig' cannot be removed while the basket 'wicker' names it, at base/a.json:4:48; patch or remove that too.");
    }

    @Test
    void aFlawOfAnEntryIsShownAtThatEntry() {
        assertThat(problems(
                        pack("p", "\n  {\"type\": \"basket\", \"id\": \"vast\", \"fruits\": [\"fig\"], \"holds\": 9}")))
                .containsExactly("p/a.json:2:3: There are too few fruits to fill it.");
    }

    @Test
    void packsMayBeMissingRepeatedOrInACycle() {
        assertThat(problems(pack("a", "[]", "bass")))
                .containsExactly(
                        "a/pack.json:2:11: This pack comes after the pack 'bass', which is missing; did you mean 'base'?");
        assertThat(problems(pack("a", "[]"), pack("a", "[]")))
                .containsExactly("a/pack.json:1:21: The pack id 'a' is taken by a.");
        assertThat(problems(pack("a", "[]", "b"), pack("b", "[]", "a")))
                .containsExactly(
                        "a/pack.json:2:11: 'after' goes round in a cycle: a -> b -> a.",
                        "b/pack.json:2:11: This pack comes after the pack 'a', which is skipped.");
    }

    @Test
    void aNewerFormatIsRefusedWithoutComplaintsAboutItsFields() {
        Pack pack = Pack.of(Packs.files("p", Map.of("pack.json", "{\"format\": 2, \"modes\": []}")));

        assertThat(pack.manifest()).isEmpty();
        assertThat(pack.problems())
                .singleElement()
                .hasToString(
                        "p/pack.json:1:12: The pack has format 2 and needs a newer Stoa; this one reads format 1.");
    }

    @Test
    void aMistakeInTheManifestDoesNotHideThoseInTheEntries() {
        Pack pack = Pack.of(Packs.files(
                "p",
                Map.of(
                        "pack.json",
                        "{\"format\": 1, \"id\": \"p\", \"nam\": \"P\", \"mode\": \"orchard\"}",
                        "a.json",
                        "{\"id\": \"x\"}")));

        assertThat(problems(pack))
                .containsExactly(
                        "p/a.json:1:1: The field 'type' is missing; every entry has one.",
                        "p/pack.json:1:26: There is no field 'nam'; did you mean 'name'?");
    }

    @Test
    void aRecordThatThrowsSpoilsOnlyThePackThatMadeItThrow() {
        record Share(String id, int parts) implements Entry {
            Share {
                parts = 100 / parts;
            }
        }
        Orchard mode = new Orchard() {
            @Override
            public List<ContentType> contentTypes() {
                return Stream.concat(super.contentTypes().stream(), Stream.of(ContentType.of("share", Share.class)))
                        .toList();
            }
        };
        Pack pack = pack("p", "{\"type\": \"share\", \"id\": \"a\", \"parts\": 0}");

        LoadResult result = PackLoader.load(mode, List.of(pack("base", Packs.BASE)), List.of(pack));

        assertThat(result.content()).isPresent();
        assertThat(result.skipped().get(pack))
                .singleElement()
                .asString()
                .startsWith("p/a.json:1:1: ")
                .contains("by zero");
    }

    @Test
    void controlCharactersStayOutOfMessages() {
        assertThat(problems(pack("p", "{\"type\": \"\\u001b[2J\", \"id\": \"a\"}")))
                .singleElement()
                .asString()
                .contains("'?[2J'");
    }

    @Test
    void tooManyEntriesAreRefused() {
        assertThat(problems(pack("p", "[" + "{},".repeat(100_001) + "]")))
                .containsExactly("p/a.json:1:300002: The pack has more entries than the limit of 100,000; split it.");
    }

    @Test
    void aFloodOfProblemsIsCutShort() {
        assertThat(problems(pack("p", "[" + "{},".repeat(50_000) + "]")))
                .hasSize(10_002)
                .anyMatch(line -> line.contains("more than 10,000 problems"));
    }

    @Test
    void extendsCannotMultiplyASmallFileWithoutEnd() {
        String big = "{\"type\":\"basket\",\"id\":\"big\",\"fruits\":[" + "\"fig\",".repeat(10_000) + "]}";
        String heirs = IntStream.range(0, 1000)
                .mapToObj(i -> ",{\"type\":\"basket\",\"id\":\"b" + i + "\",\"extends\":\"big\"}")
                .collect(Collectors.joining());

        assertThat(problems(pack("p", "[" + big + heirs + "]")))
                .singleElement()
                .asString()
                .contains("more values than the limit of 3,000,000");
    }
}
