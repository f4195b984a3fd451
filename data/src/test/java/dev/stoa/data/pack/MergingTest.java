package dev.stoa.data.pack;

import static dev.stoa.data.pack.Packs.content;
import static dev.stoa.data.pack.Packs.load;
import static dev.stoa.data.pack.Packs.pack;
import static dev.stoa.data.pack.Packs.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.data.pack.Orchard.Fruit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MergingTest {
    private static Fruit fruit(String id, Pack... packs) {
        return content(packs).content().get(Fruit.class, id);
    }

    @Test
    void anEntryExtendsOneThatIsWrittenAfterIt() {
        Pack pack = pack("p", """
                [{"type": "fruit", "id": "c", "extends": "b", "name": "C"},
                 {"type": "fruit", "id": "b", "extends": "plum", "cost": 9}]""");

        assertThat(fruit("c", pack))
                .isEqualTo(new Fruit("c", "C", 9, Orchard.Season.SPRING, Optional.empty(), Optional.empty()));
    }

    @Test
    void aPatchMergesObjectsAndKeepsTheEntryInItsPlaceAndPack() {
        LoadedContent loaded = content(pack("p", """
                {"type": "fruit", "id": "fig", "patch": true, "crop": {"max": 9}}"""));

        assertThat(loaded.content().get(Fruit.class, "fig").crop()).contains(new Orchard.Span(1, 9));
        assertThat(loaded.entries())
                .extracting(entry -> entry.pack() + "/" + entry.id())
                .containsExactly("base/fig", "base/plum", "base/wicker");
    }

    @Test
    void nullClearsAFieldAndAnotherTypeReplacesAnObject() {
        Fruit fig = fruit("fig", pack("p", """
                {"type": "fruit", "id": "fig", "patch": true, "crop": null, "care": {"type": "prune"}}"""));

        assertThat(fig.crop()).isEmpty();
        assertThat(fig.care()).contains(new Orchard.Prune(false));
    }

    @Test
    void aPackMayExtendWhatItRemovesAndTwoMayRemoveTheSame() {
        String removal = "{\"type\": \"fruit\", \"id\": \"plum\", \"remove\": true}";
        Pack first = pack("a", "[" + removal + ", {\"type\": \"fruit\", \"id\": \"damson\", \"extends\": \"plum\"}]");

        assertThat(content(first, pack("b", removal)).content().all(Fruit.class))
                .extracting(Fruit::id)
                .containsExactly("fig", "damson");
    }

    @Test
    void baseComesFirstThenAfterThenId() {
        LoadedContent loaded = content(pack("z", "[]"), pack("a", "[]", "z", "base"), pack("b", "[]"));

        assertThat(loaded.packs()).extracting(PackInfo::id).containsExactly("base", "b", "z", "a");
    }

    @Test
    void aBrokenPackTakesOnlyItsDependantsWithIt() {
        LoadResult result = load(
                pack("bad", "{\"type\": \"fruit\", \"id\": \"kiwi\"}"), pack("child", "[]", "bad"), pack("good", """
                {"type": "fruit", "id": "kiwi", "name": "Kiwi", "cost": 1}"""));

        assertThat(result.content().orElseThrow().packs())
                .extracting(PackInfo::id)
                .containsExactly("base", "good");
        assertThat(result.skipped().keySet()).extracting(Pack::source).containsExactly("bad", "child");
    }

    @Test
    void thePackThatEmptiesTheGameIsSkippedUnlessALaterOneFillsItAgain() {
        String empty = """
                [{"type": "fruit", "id": "fig", "remove": true}, {"type": "fruit", "id": "plum", "remove": true},
                 {"type": "basket", "id": "wicker", "remove": true}]""";
        Pack refill = pack("b", "{\"type\": \"fruit\", \"id\": \"kiwi\", \"name\": \"Kiwi\", \"cost\": 1}");

        assertThat(problems(pack("a", empty), pack("b", "[]")))
                .containsExactly("a/pack.json:1:1: With this pack, the game cannot be played. There is no fruit left.");
        assertThat(content(pack("a", empty), refill).entries())
                .extracting(ResolvedEntry::id)
                .containsExactly("kiwi");
    }

    @Test
    void brokenBasePacksGiveNoContent() {
        LoadResult result = PackLoader.load(new Orchard(), List.of(pack("base", "[]")), List.of());

        assertThat(result.content()).isEmpty();
        assertThat(result.baseProblems()).singleElement().asString().contains("There is no fruit left.");
    }

    @Test
    void aVeryLongChainOfExtendsIsNoTrouble() {
        String chain = IntStream.range(0, 20_000)
                .mapToObj(i -> "{\"type\":\"fruit\",\"id\":\"f" + i + "\",\"extends\":\""
                        + (i == 19_999 ? "plum" : "f" + (i + 1)) + "\"}")
                .collect(Collectors.joining(",", "[", "]"));

        assertThat(fruit("f0", pack("p", chain)).cost()).isEqualTo(7);
    }
}
