package dev.stoa.data.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.data.pack.Orchard;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackInfo;
import dev.stoa.data.pack.Packs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterPackTest {
    private static PackDraft blank(String folder) {
        return new PackDraft(Path.of(folder), new Orchard(), Packs.content());
    }

    @Test
    void itCopiesAnEntryOfTheCommonestType() {
        PackDraft draft = StarterPack.of(() -> blank("farm"), any -> true);

        assertThat(Packs.content(Pack.of(draft))
                        .content()
                        .get(Orchard.Fruit.class, "farm-fruit")
                        .name())
                .isEqualTo("New fruit");
        assertThat(draft.texts()).containsKey("orchard.schema.json");
        assertThat(draft.texts().get("fruit.json")).contains("\"$schema\": \"./orchard.schema.json\"");
    }

    @Test
    void itPatchesAnEntryIfTheModeAcceptsNoCopy() {
        PackDraft draft = StarterPack.of(() -> blank("farm"), any -> false);

        assertThat(draft.texts().get("fruit.json")).contains("\"patch\": true");
        assertThat(Packs.content(Pack.of(draft)).entries())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("patchedBy")
                .isEqualTo(Packs.content().entries());
    }

    @ParameterizedTest
    @CsvSource({"Farm_2,Farm_2", "Mon Été!,mon-ete", "???,my-pack", "base,my-base", "a/b/..,a"})
    void anyFolderNameGivesAFreeId(String folder, String id) {
        assertThat(Packs.content(Pack.of(blank(folder))).packs())
                .extracting(PackInfo::id)
                .containsExactly("base", id);
    }
}
