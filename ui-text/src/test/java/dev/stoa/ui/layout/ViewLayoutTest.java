package dev.stoa.ui.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.text.TextWidth;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ViewLayoutTest {
    private static String drawn(View view, int width, int height) {
        Canvas canvas = new Canvas(width + 2, height + 2);
        ViewLayout.of(view, width, height).paint(canvas, Frame.draw(canvas, canvas.area(), "", List.of()));
        return IntStream.range(0, height + 2)
                .mapToObj(y ->
                        IntStream.range(0, width + 2)
                                        .mapToObj(x -> canvas.glyph(x, y))
                                        .collect(Collectors.joining()) + "\n")
                .collect(Collectors.joining());
    }

    private static Grid letters(int size, int focus) {
        List<List<Span>> rows = IntStream.range(0, size)
                .mapToObj(y -> IntStream.range(0, size)
                        .mapToObj(x -> new Span((char) ('a' + y) + "" + x, Style.PLAIN))
                        .toList())
                .toList();
        return new Grid(rows, "Letters.", focus, focus);
    }

    private static Chart chart() {
        return new Chart(
                List.of(
                        new Chart.Series("up", new Span("u", Style.GAIN), List.of(0L, 40L)),
                        new Chart.Series("down", new Span("d", Style.DANGER), List.of(40L, 0L))),
                "0",
                "9",
                "They cross.");
    }

    private static Table prices() {
        return new Table(
                List.of("Item", "Cost"),
                List.of(List.of(Text.of("A very long spear"), Text.of("1,200")), List.of(Text.of("竜"), Text.of("5"))));
    }

    @Test
    void panelsPutTheirTitlesInDividersThatJoin() {
        View view = Split.rows(
                Split.columns(Text.of("a"), Text.of("b")),
                Split.columns(new Panel("Left", Text.of("c")), new Panel("Right", Text.of("d"))),
                new Panel("Foot", Text.of("e")));

        assertThat(drawn(view, 21, 5)).isEqualTo("""
                ┌──────────┬──────────┐
                │ a        │ b        │
                ├ Left ────┼ Right ───┤
                │ c        │ d        │
                ├ Foot ────┴──────────┤
                │ e                   │
                └─────────────────────┘
                """);
    }

    @Test
    void aTableAlignsNumbersRightAndCutsItsWidestColumn() {
        assertThat(drawn(prices(), 20, 3)).isEqualTo("""
                ┌────────────────────┐
                │ Item          Cost │
                │ A very long… 1,200 │
                │ 竜               5 │
                └────────────────────┘
                """);
    }

    @Test
    void stackedMetersLineUpAndAreNeverFullOrEmptyByRounding() {
        View view = Split.rows(
                new Meter("HP", 399, 400, Style.GAIN),
                new Meter("Magic", 1, 400, Style.INFO),
                new Meter("XP", 0, 0, Style.INFO));

        assertThat(drawn(view, 26, 3)).isEqualTo("""
                ┌──────────────────────────┐
                │ HP    ███████░ 399/400   │
                │ Magic █░░░░░░░ 1/400     │
                │ XP    ░░░░░░░░ 0/0       │
                └──────────────────────────┘
                """);
    }

    @Test
    void aGridIsCentredOrScrollsToItsFocus() {
        assertThat(drawn(letters(1, 0), 6, 3)).contains("│  a0  │");
        assertThat(drawn(letters(9, 5), 8, 3)).isEqualTo("""
                ┌────────┐
                │ e4e5e6▴│
                │◂f4f5f6▸│
                │ g4g5g6▾│
                └────────┘
                """);
    }

    @Test
    void firstFitPicksByTheRoomThatItsNeighboursLeave() {
        View view = Split.rows(new FirstFit(List.of(Text.of("1\n2\n3"), Text.of("short"))), Text.of("foot"));

        assertThat(drawn(view, 10, 4)).contains("│ 3 ", "foot");
        assertThat(drawn(view, 10, 3)).contains("short", "foot");
    }

    @Test
    void aChartTakesTheRoomThatIsLeft() {
        assertThat(drawn(Split.rows(Text.of("Head"), chart()), 30, 7)).isEqualTo("""
                ┌──────────────────────────────┐
                │ Head                         │
                │ 40 ┤ddd                  uuu │
                │    │   dddddd      uuuuuu    │
                │    │         ududud          │
                │    │   uuuuuu      dddddd    │
                │  0 ┤uuu                  ddd │
                │     0     u up  d down     9 │
                └──────────────────────────────┘
                """);
    }

    @Property(seed = "11")
    void nothingIsDrawnOutsideItsRoom(@ForAll long seed) {
        Random random = new Random(seed);
        int width = random.nextInt(40);
        int height = random.nextInt(12);

        List<String> rows = drawn(anyView(random, 3), width, height).lines().toList();

        assertThat(rows).allMatch(row -> TextWidth.width(row) == width + 2 && row.matches("[┌│├└].*[┐│┤┘]"));
        assertThat(rows.get(0) + rows.get(height + 1)).matches("┌[─┬]*┐└[─┴]*┘");
    }

    private static View anyView(Random random, int depth) {
        Supplier<List<View>> parts = () -> IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(i -> anyView(random, depth - 1))
                .toList();
        return switch (random.nextInt(depth == 0 ? 5 : 10)) {
            case 0 -> Text.of("竜 and words ".repeat(random.nextInt(6)));
            case 1 -> prices();
            case 2 -> new Meter("HP", random.nextLong(), random.nextLong(), Style.GAIN);
            case 3 -> letters(random.nextInt(9), random.nextInt());
            case 4 -> chart();
            case 5 -> new Panel("Title", anyView(random, depth - 1));
            case 6 -> new FirstFit(parts.get());
            default -> {
                List<View> views = parts.get();
                yield new Split(
                        Split.Axis.values()[random.nextInt(2)],
                        views,
                        views.stream().map(view -> random.nextInt(3)).toList());
            }
        };
    }

    @Test
    void aLongNoteLeavesItsBarAsLongAsAnother() {
        View view = Split.rows(
                new Meter("HP", 5, 10, Style.GAIN),
                new Meter("HP", 5, 10, Style.GAIN, Text.of("chilled burnt dazzled shaken")));

        assertThat(drawn(view, 32, 2)).contains("│ HP █████░░░░░ 5/10    ", "│ HP █████░░░░░ 5/10  chilled b… │");
    }

    @Test
    void aPictureHasNoLineBesideItAndStaysLevelWithItsNeighbour() {
        View view = Split.columns(Picture.of(List.of(" o ", "/|\\"), Style.INFO), Text.of("Ione\nSorcerer"))
                .weighted(0, 1);

        assertThat(drawn(view, 14, 4)).isEqualTo("""
   ┌──────────────┐
   │  o  Ione     │
   │ /|\\ Sorcerer │
   │              │
   │              │
   └──────────────┘
   """);
        assertThat(SceneText.of(view)).containsExactly("Ione", "Sorcerer");
    }
}
