package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.NextGame;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a puzzle asks of the screen: a tool and then its target, previews, a list of levels, and the next level. */
class PuzzleScreenTest {
    private static final List<Cell> BEDS = List.of(new Cell(0, 1), new Cell(1, 1), new Cell(3, 1), new Cell(2, 3));

    private final MatchSession garden = garden();

    private static Scene beds(String caption) {
        List<List<Span>> rows = Stream.of("NNNN", "AB.C", "....", "..D.")
                .map(row -> row.chars()
                        .mapToObj(sign -> new Span("<" + (char) sign + ">", Style.PLAIN))
                        .toList())
                .toList();
        return Scene.of("Garden", Split.rows(Text.of(caption), new Grid(rows, "Four beds.")));
    }

    private static MatchSession garden() {
        List<Action> actions = new ArrayList<>(List.of(Action.of("wait", "Wait")));
        List<MenuItem> items = new ArrayList<>(List.of(MenuItem.action("Wait", "wait")));
        for (String tool : List.of("water", "weed")) {
            List<MenuItem> targets = new ArrayList<>();
            for (Cell bed : tool.equals("water") ? BEDS : BEDS.subList(0, 2)) {
                actions.add(Action.of(tool + ":" + bed, tool + " " + bed).at(bed));
                targets.add(
                        MenuItem.action(bed.name(), tool + ":" + bed).withPreview(beds("After " + tool + " " + bed)));
            }
            items.add(MenuItem.submenu(tool, targets));
        }
        return Fakes.session(beds("As it is").withMenu(new Menu("Tools", items)), actions.toArray(Action[]::new));
    }

    @Test
    void theChosenTargetIsPreviewedUntilThePlayerBacksOut() {
        Player player = Player.in(garden);

        assertThat(player.press(DOWN).screen()).contains("As it is");
        assertThat(player.press(ENTER, DOWN).screen())
                .contains("After water b2", "←↑↓→ point")
                .doesNotContain("As it is");
        assertThat(player.press(ESCAPE).screen()).contains("As it is");
        verify(garden, never()).apply(any());
    }

    @Test
    void leftAndRightFollowTheRowOnTheBoard() {
        Player.in(garden).press(DOWN, ENTER, RIGHT, RIGHT, ENTER);

        verify(garden).apply("water:d2");
    }

    @Test
    void aClickPreviewsTheChosenToolAndASecondTakesIt() {
        Player player = Player.in(garden).press(DOWN, DOWN).click("<B>");
        assertThat(player.screen()).contains("After weed b2");
        verify(garden, never()).apply(any());

        player.click("<B>");
        verify(garden).apply("weed:b2");
    }

    @Test
    void aClickJustAboveCountsAndOneBesideTheOpenToolDoesNothing() {
        assertThat(Player.in(garden).click("<N>").screen()).contains("After water d2");
        assertThat(Player.in(garden).press(DOWN, DOWN, ENTER).click("<C>").screen())
                .contains("After weed a2", "There is nothing to choose there.");
        verify(garden, never()).apply(any());
    }

    @Test
    void aHintOpensItsToolAndGivesItsWords() {
        Fakes.seated(garden, Fakes.WEST, Feature.HINTS);
        when(garden.awaitHint(any())).thenReturn(Optional.of(new Hint("weed:b2", "Weed, and it blooms.")));

        assertThat(Player.in(garden).type("!").screen()).contains("After weed b2", "Hint: Weed, and it blooms.");
    }

    @Test
    void labelledValuesAreChosenFromAList() {
        PlayerHost host = Fakes.host();
        when(host.options("duel"))
                .thenReturn(List.of(Option.choice("level", "Where.", "a", List.of("a", "b"))
                        .withLabels(Map.of("b", new ValueLabel("The Bog", "It is wet.")))));
        when(host.start(any())).thenReturn(garden);
        Player player = Player.atMenu(host).press(ENTER, DOWN, ENTER, DOWN);

        assertThat(player.screen()).contains("▸ The Bog", "It is wet.").doesNotContain("level=");
        assertThat(player.press(ENTER).screen()).contains("▸ Start", "The Bog");
        player.press(ENTER);
        verify(host).start(new NewGame("duel", Map.of("level", "b"), OptionalLong.empty()));
    }

    @Test
    void aListMayPutSomeValuesFirstAndShowsShortDescriptionsBesideTheirNames() {
        PlayerHost host = Fakes.host();
        when(host.options("duel"))
                .thenReturn(List.of(Option.choice("level", "Where.", "a", List.of("a", "b"))
                        .showingFirst(List.of("b"))
                        .withLabels(Map.of(
                                "a",
                                new ValueLabel("The Alp", "It is high."),
                                "b",
                                new ValueLabel("The Bog", "It is wet.")))));

        assertThat(Player.atMenu(host).press(ENTER, DOWN, ENTER).screen())
                .containsSubsequence("  The Bog  It is wet.", "▸ The Alp  It is high.");
    }

    @Test
    void theLastScreenOffersTheModesNextGamesInPlaceOfTheSeeds() {
        PlayerHost host = Fakes.host();
        MatchSession next = Fakes.duel();
        when(host.start(any())).thenReturn(next);
        when(garden.rematch())
                .thenReturn(Optional.of(new NewGame("duel", Map.of("level", "a", "size", "3"), OptionalLong.of(42))));
        when(garden.outcome())
                .thenReturn(Optional.of(Outcome.of("won", "Won.")
                        .withNextGames(List.of(new NextGame("Next level", Map.of("level", "b"))))));
        Player player = new Player(host, Optional.of(garden), Player.UTF_8);

        assertThat(player.screen()).contains("▸ 1 Next level").doesNotContain("seed", "Seed");
        player.press(ENTER);
        verify(host).start(new NewGame("duel", Map.of("level", "b", "size", "3"), OptionalLong.empty()));
    }

    @Test
    void afterAGameTheMenuPointsAtItsModeThoughAnotherGameIsUnderWay() {
        PlayerHost host = Fakes.host();
        when(host.saves()).thenReturn(List.of(Fakes.stored("duel-1", false)));
        when(garden.mode()).thenReturn(Fakes.TIDE);
        Fakes.ends(garden);

        assertThat(Player.atMenu(host).screen()).contains("▸ c Continue");
        assertThat(new Player(host, Optional.of(garden), Player.UTF_8).type("m").screen())
                .contains("▸ 2 The Tide");
        assertThat(new Player(host, Optional.of(garden), Player.UTF_8)
                        .press(ESCAPE)
                        .screen())
                .contains("▸ 2 The Tide");
    }
}
