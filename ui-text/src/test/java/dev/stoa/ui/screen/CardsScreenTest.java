package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.LEFT;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Scene;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.Tables;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardsScreenTest {
    private final MatchSession hand = Tables.hand();

    private static String trimmed(Player player) {
        return player.screen()
                .lines()
                .map(row -> row.substring(1, row.length() - 1).strip())
                .filter(row -> !row.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    @Test
    void cardsShowTheirSideTheCursorAndWhetherTheyCanBePicked() {
        assertThat(trimmed(Player.in(hand).press(DOWN))).contains("""
                ╭─────╮ ╭┈┈┈┈┈╮ ╭─────╮
                │▒▒▒▒▒│ ┊     ┊ │▒▒▒▒▒│
                │▒▒▒▒▒│ ┊     ┊ │▒▒▒▒▒│
                │▒▒▒▒▒│ ┊     ┊ │▒▒▒▒▒│
                ╰─────╯ ╰┈┈┈┈┈╯ ╰─────╯
                31 left  Pile
                ╭─────╮ ╭┈┈┈┈┈╮ ╭─────╮
                │     │ ┊     ┊ │     │
                │ 2♣  │ ┊ Q♠  ┊ │ 10♥ │
                │     │ ┊     ┊ │     │
                ╰──▲──╯ ╰┈┈┈┈┈╯ ╰─────╯
                Play the two\s""");
    }

    @Test
    void theSameIsClearInAscii() {
        Player player = new Player(Fakes.host(), Optional.of(hand), Map.of("LANG", "C"));

        assertThat(trimmed(player.press(DOWN))).contains("""
                | 2C  | : QS  : | 10H |
                |     | :     : |     |
                +--^--+ +.....+ +-----+""");
    }

    @Test
    void aCardThatCannotBePlayedSaysWhy() {
        assertThat(Player.in(hand).press(DOWN, RIGHT, ENTER).screen()).contains("Play the queen: follow suit");
        verify(hand, never()).apply(any());
    }

    @Test
    void aClickPlaysACardAndTwoMoveOne() {
        Player.in(hand).click("2♣").click("10♥").click("Pile");

        verify(hand).apply("play:2c");
        verify(hand).apply("drop:th");
    }

    @Test
    void theCursorGoesRoundItsRowAndOnToTheTarget() {
        Player.in(hand).press(DOWN, LEFT, ENTER, ENTER);

        verify(hand).apply("drop:th");
    }

    @Test
    void aCardIsPickedBeforeItsCell() {
        MatchSession laying = Tables.laying();
        Player.in(laying).press(ENTER, RIGHT, DOWN, ENTER);

        verify(laying).apply("lay:qs:b2");
    }

    @Test
    void aLongRowShrinksAndThenWraps() {
        List<Card> deck = IntStream.range(0, 52)
                .mapToObj(i -> Card.of("c" + i, "#" + i, ""))
                .toList();

        assertThat(Player.in(Fakes.session(
                                Scene.of("Deck", CardRow.of(deck)),
                                Action.of("go", "Go").on("c51")))
                        .screen())
                .contains("#0", "#26", "#51", "▲");
    }

    @Test
    void aSelectionIsOneTurnAndAsksOnceItIsFull() {
        MatchSession passing = Tables.passing(2, 2);
        Player player = Player.in(passing).press(LEFT, ENTER);
        assertThat(player.screen()).contains("╭──✓──╮", "Pass · 1 of 2 chosen · ten of hearts");

        assertThat(player.press(RIGHT, ENTER).screen()).contains("▸ Pass: two of clubs, ten of hearts");
        verify(passing, never()).apply(any());

        assertThat(player.click("Q♠").screen()).contains("Only 2 can be chosen.");
        player.press(ENTER);
        verify(passing).apply("pass:2c,th");
        verify(passing, times(1)).apply(any());
    }

    @Test
    void aChosenCardCanBePutBack() {
        MatchSession passing = Tables.passing(2, 2);
        Player.in(passing).press(ENTER, RIGHT, ENTER, UP, ENTER, RIGHT, ENTER, ENTER);

        verify(passing).apply("pass:2c,th");
    }

    @Test
    void arrowsAndEnterFinishASelectionThatIsNotFull() {
        MatchSession passing = Tables.passing(1, 3);
        Player player = Player.in(passing);
        assertThat(player.press(DOWN, ENTER).screen()).contains("Done: choose 1 more");

        player.press(UP, ENTER, DOWN, ENTER);
        verify(passing).apply("pass:2c");
    }

    @Test
    void nothingMayBeChosenWhereTheLeastIsNone() {
        MatchSession passing = Tables.passing(0, 3);
        Player.in(passing).type("d");

        verify(passing).apply("pass:");
    }

    @Test
    void escapePutsAllBackAndThenLeadsToTheOtherActions() {
        MatchSession passing =
                Tables.passing(2, 2, Action.of("resign", "Resign").forPeopleOnly());
        Player player = Player.in(passing).press(ENTER, ESCAPE);
        assertThat(player.screen()).contains("0 of 2 chosen");

        player.press(ESCAPE, DOWN, ENTER);
        verify(passing).apply("resign");
        assertThat(Player.in(Tables.passing(2, 2)).press(ESCAPE).screen()).contains("Resume");
    }

    @Test
    void thingsThatTheSceneDoesNotShowAreAChecklist() {
        MatchSession packing = Tables.packing();
        Player player = Player.in(packing).press(DOWN, ENTER, DOWN, ENTER);
        assertThat(player.screen()).contains("[ ] Rope", "[x] Oil lamp", "Anvil: too heavy");

        player.press(DOWN, ENTER);
        verify(packing).apply("pack:lamp");
    }

    @Test
    void cellsAreChosenOnTheBoard() {
        MatchSession sowing = Tables.sowing();
        Player player = Player.in(sowing).press(RIGHT, ENTER, DOWN);
        assertThat(player.screen()).contains("{·}", "[·]");

        player.press(ENTER, ENTER);
        verify(sowing).apply("sow:b1,b2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"pass:qs,th | queen of spades, ten of hearts", "pass: | none"})
    void aHintMakesTheSelectionAndEnterTakesIt(String action, String words) {
        MatchSession passing = Fakes.seated(Tables.passing(0, 3), new Seat("east", "random"), Feature.HINTS);
        when(passing.awaitHint(any())).thenReturn(Optional.of(new Hint(action, "")));
        Player player = Player.in(passing).press(ENTER).type("!");
        assertThat(player.screen()).contains("Hint: Pass: " + words);

        player.press(ENTER);
        verify(passing).apply(action);
    }
}
