package dev.stoa.ui.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({
        "abc, 3",
        "Στοά, 4",
        "e\u0301, 1",
        "竜の巣, 6",
        "한글, 4",
        "ｱ, 1",
        "🐉, 2",
        "👩🏽‍🚀, 2",
        "🇬🇷🇯🇵, 4",
        "❤️, 2",
        "☝🏽, 2",
        "🙂‍↔️, 2",
        "🕵️, 2",
        "🕵🏽‍♀️, 2",
        "🏳️‍🌈, 2",
        "🏽, 2",
        "1️⃣, 2",
        "🐦‍🔥, 2",
        "⛓️‍💥, 2",
        "🧑‍🧑‍🧒, 2",
        "█░▸─, 4",
        "\u200b, 0"
    })
    void measuresInCells(String text, int cells) {
        assertThat(TextWidth.width(text)).isEqualTo(cells);
    }

    @Test
    void wrapsAtSpacesBreaksAndInsideLongWords() {
        assertThat(WordWrap.lines("one two three\n\n  four 竜竜竜竜竜", Style.PLAIN, 7))
                .extracting(StyledLine::plain)
                .containsExactly("one two", "three", "", "  four", "竜竜竜", "竜竜");
    }

    @Test
    void wrappingKeepsStyles() {
        assertThat(WordWrap.lines(Text.of("a ").then("bb cc", Style.GAIN), 4)
                        .get(1)
                        .spans())
                .containsExactly(new Span("cc", Style.GAIN));
    }

    @Test
    void cuttingNeverSplitsAWideGlyph() {
        assertThat(StyledLine.of("竜竜竜", Style.PLAIN).cut(4).plain()).isEqualTo("竜…");
    }

    @Property(seed = "3")
    void anyTextWrapsAndCutsWithinItsWidth(@ForAll String text) {
        assertThat(WordWrap.lines(text, Style.PLAIN, 5)).allMatch(line -> line.width() <= 5);
        assertThat(StyledLine.of(text, Style.PLAIN).cut(5).width()).isLessThanOrEqualTo(5);
        assertThat(Ascii.text(Printable.line(text))).matches("[ -~]*");
    }

    @Test
    void spellsSignsAndLettersInAscii() {
        assertThat(Ascii.text("Zoë · 96 → 120… Μυρτώ")).isEqualTo("Zoe - 96 -> 120... Myrto");
    }

    @Test
    void writesFigures() {
        assertThat(List.of(NumberText.count(-123_456), NumberText.count(1, "game"), NumberText.percent(0.2495)))
                .containsExactly("-123,456", "1 game", "25.0%");
    }

    @ParameterizedTest
    @CsvSource({
        "100% 206-240, 11, '100% …'",
        "HP 322/400 left, 11, 'HP …'",
        "HP 322/400 left, 13, 'HP 322/400 l…'",
        "12345, 3, …"
    })
    void aFigureIsNeverCutShort(String text, int cells, String shown) {
        assertThat(StyledLine.of(text, Style.PLAIN).cut(cells).plain()).isEqualTo(shown);
    }

    @Test
    void chessPiecesAndSuitsHaveLetters() {
        assertThat(Ascii.text("♔♕♖♗♘♙ ♚♛♜♝♞♟ A♠ K♥ Q♦ J♣")).isEqualTo("KQRBNP kqrbnp AS KH QD JC");
    }

    @Property(seed = "5")
    void theShortcutForPlainTextMeasuresAsGlyphsDo(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> glyphs = Stream.generate(
                        () -> List.of("a", " ", "é", "e\u0301", "1️⃣", "竜").get(random.nextInt(6)))
                .limit(random.nextInt(7))
                .toList();
        String text = String.join("", glyphs);
        int room = random.nextInt(9) - 1;
        int cells = 0;
        int fitting = 0;
        for (String glyph : glyphs) {
            cells += TextWidth.glyphWidth(glyph, 0, glyph.length());
            fitting += cells <= room ? glyph.length() : 0;
        }

        assertThat(TextWidth.width(text)).isEqualTo(cells);
        assertThat(TextWidth.fit(text, 0, room)).isEqualTo(fitting);
    }
}
