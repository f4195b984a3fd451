package dev.stoa.zombie.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class KindSignsTest {
    private static Kind kind(String name, String glyph) {
        return new Kind(name.toLowerCase(Locale.ROOT), name, glyph, Style.PLAIN, 100, 1);
    }

    @Test
    void eachKindGetsOneNarrowSignOfItsOwn() {
        List<Kind> kinds = List.of(
                kind("Lover", "♥"), kind("Walker", "Z1"), kind("Runner", "Z2"), kind("Wolf", "🐺"), kind("悪人", "悪"));

        KindSigns signs = new KindSigns(new Kinds(kinds, List.of()));

        assertThat(kinds).map(signs::of).containsExactly("♥", "Z", "2", "W", "A");
    }

    @Test
    void aNarrowSymbolIsKeptButAnEmojiBesideItIsNot() {
        List<Kind> kinds = List.of(kind("Reaper", "☠"), kind("Star", "★"), kind("Knight", "⚔"), kind("Bolt", "⚡"));

        KindSigns signs = new KindSigns(new Kinds(kinds, List.of()));

        assertThat(kinds).map(signs::of).containsExactly("☠", "★", "⚔", "B");
    }
}
