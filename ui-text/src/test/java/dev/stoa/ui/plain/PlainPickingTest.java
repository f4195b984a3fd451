package dev.stoa.ui.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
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
import dev.stoa.ui.TerminalEnvironment;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainPickingTest {
    private static String play(MatchSession session, String input) {
        StringWriter out = new StringWriter();
        new PlainFrontEnd(
                        Fakes.host(),
                        new StringReader(input.replace('/', '\n')),
                        new PrintWriter(out),
                        new TerminalEnvironment(Map.of()))
                .play(session);
        return out.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "a1 a3, leap",
        "A1-A2, step",
        "a1a3, leap",
        "a1/a2, step",
        "a1 b2/d1/2, well",
        "a1/back/d1/1, wall",
        "a1/d1 d1/1, wall",
        "1, resign"
    })
    void cellsArePickedByName(String input, String action) {
        MatchSession pawns = Fakes.pawns();

        play(pawns, input);

        verify(pawns).apply(action);
        verify(pawns, times(1)).apply(any());
    }

    @Test
    void theBoardAndItsLegalCellsAreToldInWords() {
        assertThat(play(Fakes.pawns(), "a1/c3/z99/a1/b1").lines())
                .containsSubsequence(
                        "pawn: a1 b1",
                        "Last move: b2",
                        "1. Resign (r)",
                        "Type a cell: a1 d1",
                        "Type where to go from a1: a2 a3",
                        "There is no move from a1 to c3.",
                        "There is no move from a1 to z99.",
                        "Push: it is blocked");
    }

    @ParameterizedTest
    @CsvSource({
        "Shirt, say:Shirt",
        "say:a:b, say:a:b",
        "right, say:right",
        "end, say:end",
        "1/log, say:log",
        "1/quit/tie, say:tie",
        "1//2, yield"
    })
    void textIsTypedAtThePromptOrAfterItsId(String input, String action) {
        MatchSession riddle = Fakes.riddle();

        play(riddle, input);

        verify(riddle).apply(action);
    }

    @ParameterizedTest
    @CsvSource({
        "2c, play:2c",
        "2C, play:2c",
        "2♣, play:2c",
        "10h pile, drop:th",
        "Two of Clubs, play:2c",
        "stock, draw",
        "th pile, drop:th",
        "th/empty pile, drop:th",
        "qs/2c, play:2c"
    })
    void cardsArePickedByName(String input, String action) {
        MatchSession hand = Tables.hand();
        play(hand, input);

        verify(hand).apply(action);
        verify(hand, times(1)).apply(any());
    }

    @Test
    void cardsAreToldInWords() {
        assertThat(play(Tables.hand(), "qs/kd/th").lines())
                .containsSubsequence(
                        "stock face down (31 left), empty pile (Pile), 1 card face down",
                        "two of clubs, queen of spades, ten of hearts",
                        "Type a card: stock 2c th",
                        "Play the queen: follow suit",
                        "There is no choice 'kd'. Type a card, or ? for help.",
                        "Type where to go from ten of hearts: pile");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    th 2c                       | pass:2c,th
    2C, 10♥                     | pass:2c,th
    ten of hearts, two of clubs | pass:2c,th
    qs/qs/th/2c                 | pass:2c,th
    qs/back/th/d                | pass:th
    2c qs th/2c kd/qs/1         | pass:qs
    pass:qs,th                  | pass:qs,th
    """)
    void severalAreChosenAsOneTurn(String input, String action) {
        MatchSession passing = Tables.passing(1, 2);
        play(passing, input);

        verify(passing).apply(action);
        verify(passing, times(1)).apply(any());
    }

    @Test
    void aChecklistTakesNumbersAndLabels() {
        MatchSession packing = Tables.packing();

        assertThat(play(packing, "3/1/oil lamp").lines())
                .containsSubsequence(
                        "1. [ ] Rope",
                        "4. Done (d), unavailable: choose 1 more",
                        "Anvil: too heavy",
                        "1. [x] Rope",
                        "1 of 1 to 2 chosen: Rope.");
        verify(packing).apply("pack:rope,lamp");
    }

    @ParameterizedTest
    @CsvSource({"up-left, UP_LEFT", "6/4, DOWN_RIGHT", "t/c2, throw:c2", "t/back/left, LEFT", "throw:c3, throw:c3"})
    void aWalkerStepsDiagonallyAndAims(String input, String action) {
        MatchSession cave = Tables.cave();
        play(cave, input);

        verify(cave).apply(action);
        verify(cave, times(1)).apply(any());
    }

    @ParameterizedTest
    @CsvSource({"1, play:1", "2, play:2", "'#1', knock"})
    void whereCardsHaveNumbersAChoiceHasASign(String input, String action) {
        MatchSession session = Fakes.session(
                Scene.of("Table", CardRow.of(List.of(Card.of("1", "1", "one"), Card.of("2", "2", "two")))),
                Action.of("play:1", "Play").on("1"),
                Action.of("play:2", "Play").on("2"),
                Action.of("knock", "Knock"));

        assertThat(play(session, input).lines()).contains("#1. Knock", "Type a card: 1 2");
        verify(session).apply(action);
    }

    @Test
    void aHintNamesTheCellToAimAt() {
        MatchSession cave = Fakes.seated(Tables.cave(), new Seat("east", "random"), Feature.HINTS);
        when(cave.awaitHint(any())).thenReturn(Optional.of(new Hint("throw:c2", "")));

        assertThat(play(cave, "hint/c2").lines()).contains("Hint: Throw at the rat: c2");
        verify(cave).apply("throw:c2");
    }
}
