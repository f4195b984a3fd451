package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.game.Action;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.ui.Fakes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Ground, walls and fog, in each kind of terminal. */
class FilledGridTest {
    private static final Fill GRASS = Fill.ground(Style.FOLIAGE);
    private static final Grid CAVE = new Grid(
                    List.of(Stream.of("#", "@", ".", " ", " ")
                            .map(sign -> new Span(sign, Style.PLAIN))
                            .toList()),
                    "A cave.")
            .withFills(List.of(List.of(Fill.wall(Style.EARTH), GRASS, GRASS, Fill.FOG, Fill.FOG)));
    private static final int ROW = 6;
    private static final int LEFT = 37;

    private static Player seeing(Grid grid, Map<String, String> variables) {
        return new Player(
                Fakes.host(), Optional.of(Fakes.session(Scene.of("Cave", grid), Action.of("dig", "Dig"))), variables);
    }

    @Test
    void groundHasAColourAWallIsSolidAndTheFogHasAnEdge() {
        Player player = seeing(CAVE, Player.UTF_8);

        assertThat(player.screen()).contains(" █@.░ ");
        assertThat(IntStream.range(0, 6)
                        .mapToObj(x -> player.cell(LEFT + x, ROW).getBackgroundColor()))
                .containsExactly(
                        new TextColor.Indexed(95),
                        new TextColor.Indexed(22),
                        new TextColor.Indexed(22),
                        new TextColor.Indexed(235),
                        new TextColor.Indexed(235),
                        TextColor.ANSI.DEFAULT);
    }

    @Test
    void withoutColourAndInAsciiTheShapesRemain() {
        Player player = seeing(CAVE, Map.of("NO_COLOR", "1", "STOA_ASCII", "1"));

        assertThat(player.screen()).contains(" #@.- ");
        assertThat(player.cell(LEFT + 1, ROW).getBackgroundColor()).isEqualTo(TextColor.ANSI.DEFAULT);
    }

    @Test
    void aZoomableGridGetsLargerCellsWithTheSignInTheMiddle() {
        assertThat(seeing(CAVE.zoomable(), Player.UTF_8)
                        .screen()
                        .lines()
                        .filter(row -> row.contains("█"))
                        .map(row -> row.replace("│", "").strip()))
                .containsExactly("██████            ░░░░░░", "██████  @     .   ░░░░░░", "██████            ░░░░░░");
    }
}
