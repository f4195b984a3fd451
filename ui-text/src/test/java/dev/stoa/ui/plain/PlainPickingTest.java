package dev.stoa.ui.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.TerminalEnvironment;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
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
}
