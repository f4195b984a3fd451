package dev.stoa.data.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackAuditTest {
    /** Finds fault with a basket that holds a dear fruit, and remarks on every basket. */
    private static final class ThriftyOrchard extends Orchard {
        @Override
        public List<Flaw> audit(Content content) {
            List<Flaw> flaws = new ArrayList<>();
            for (Basket basket : content.all(Basket.class)) {
                flaws.add(Flaw.note(basket, "It is a basket."));
                if (basket.fruits().stream()
                        .anyMatch(id -> content.get(Fruit.class, id).cost() > 100)) {
                    flaws.add(Flaw.in(basket, basket.id() + " is too dear."));
                }
            }
            return flaws;
        }
    }

    private final Pack dearFigs =
            Packs.pack("dear", "{\"type\": \"fruit\", \"id\": \"fig\", \"patch\": true, \"cost\": 500}");
    private final Pack plums = Packs.pack("plums", "{\"type\": \"basket\", \"id\": \"reed\", \"fruits\": [\"plum\"]}");
    private final LoadResult result =
            PackLoader.load(new ThriftyOrchard(), List.of(Packs.pack("base", Packs.BASE)), List.of(dearFigs, plums));

    @Test
    void aPackAnswersForWhatItSpoilsElsewhereAndStillLoads() {
        assertThat(result.skipped()).isEmpty();
        assertThat(result.findingsIn(dearFigs).problems())
                .singleElement()
                .asString()
                .contains("With this pack, the basket 'wicker' at base/a.json:4:2")
                .endsWith("wicker is too dear.");
        assertThat(result.findingsIn(dearFigs).notes()).isEmpty();
    }

    @Test
    void aBystanderHearsOnlyOfItsOwnEntries() {
        assertThat(result.findingsIn(plums).problems()).isEmpty();
        assertThat(result.findingsIn(plums).notes())
                .map(Problem::toString)
                .containsExactly("plums/a.json:1:1: It is a basket.");
    }

    @Test
    void twoPacksThatSpoilOneEntryDoNotExcuseEachOther() {
        Pack dearer = Packs.pack("dearer", "{\"type\": \"fruit\", \"id\": \"fig\", \"patch\": true, \"cost\": 900}");
        LoadResult both = PackLoader.load(
                new ThriftyOrchard(), List.of(Packs.pack("base", Packs.BASE)), List.of(dearFigs, dearer, plums));

        assertThat(List.of(dearFigs, dearer, plums))
                .map(pack -> both.findingsIn(pack).problems().size())
                .containsExactly(1, 1, 0);
    }
}
