package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.BACKSPACE;
import static dev.stoa.ui.input.Key.Type.DELETE;
import static dev.stoa.ui.input.Key.Type.END;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.HOME;
import static dev.stoa.ui.input.Key.Type.LEFT;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.googlecode.lanterna.TerminalPosition;
import dev.stoa.api.game.Action;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TypingTest {
    private final MatchSession riddle = Fakes.riddle();

    @Test
    void theFieldIsOpenAtOnceAndLettersAreNoShortcuts() {
        Player player = Player.in(riddle).type("yq?hΩ");
        assertThat(player.screen()).contains("What has a neck?", "Your answer?", "yq?hΩ_", "5 of 5");

        player.press(ENTER);

        verify(riddle).apply("say:yq?hΩ");
    }

    @Test
    void aLetterWithItsAccentAndAnEmojiEachCountOnce() {
        Player player = Player.in(riddle).type("e\u0301bcd👍🏽x");
        assertThat(player.screen()).contains("There is room for 5 characters.");

        player.press(ENTER);

        verify(riddle).apply("say:e\u0301bcd👍🏽");
    }

    @Test
    void theTerminalsCursorIsAtTheCaretAndOnlyThen() {
        Player player = Player.in(riddle).type("abc").press(LEFT);
        TerminalPosition cursor = player.cursor().orElseThrow();

        assertThat(player.screen().lines().toList().get(cursor.getRow()).substring(cursor.getColumn() - 2))
                .startsWith("ab_c");
        assertThat(player.press(Key.Type.ESCAPE).cursor()).isEmpty();
    }

    @Test
    void aRefusalShowsInPlaceAndTheTextCanBeMended() {
        Player player = Player.in(riddle).type("quit").press(ENTER);
        assertThat(player.screen()).contains("quit_", "That is no thing.");

        player.press(HOME, DELETE)
                .type("s")
                .press(END, LEFT, BACKSPACE, RIGHT)
                .type("e")
                .press(ENTER);

        verify(riddle).apply("say:sute");
    }

    @Test
    void aPasteIsOneLineOfPlainTextWithinTheLimit() {
        Player player = Player.in(riddle).paste("\na\033\tb\nmore");
        assertThat(player.screen()).contains("a?\u00a0b_");

        assertThat(player.paste("Ωlong").screen()).contains("bΩ_", "There is room for 5 characters.");
        player.press(BACKSPACE, ENTER);

        verify(riddle).apply("say:a? b");
    }

    @Test
    void aTypedCharacterIsMadeSafeAsAPastedOneIs() {
        Player.in(riddle).type("a\u202e\u2028😀").press(ENTER);

        verify(riddle).apply("say:a? 😀");
    }

    @Test
    void aLongTextScrollsWithItsCaret() {
        MatchSession essay = Fakes.session(
                Scene.of("Essay", Text.EMPTY), Action.of("say", "Say").typing("Go on.", 200, List.of("a")));
        Player player = Player.in(essay).paste("start" + "語".repeat(60) + "end");

        assertThat(player.screen()).contains("語end_").doesNotContain("start");
        assertThat(player.press(HOME).screen()).contains("_start語").doesNotContain("語end");
    }

    @Test
    void escapeLeadsToTheOtherActionsAndEnterBackToTheField() {
        Player player = Player.in(riddle).press(ESCAPE, ENTER).type("y");
        verify(riddle, never()).apply(any());

        player.press(ESCAPE).type("y");

        verify(riddle).apply("yield");
    }

    @Test
    void aHeldEnterSendsOnce() {
        Player.in(riddle).type("tie").hold(ENTER, 20);

        verify(riddle, times(1)).apply(any());
    }

    @Test
    void whatIsTypedWhileABotAnswersGoesIntoTheNextField() {
        Seat bot = new Seat("east", "random");
        Fakes.on(Fakes.seated(riddle, bot, Feature.UNDO), "say:tie", () -> when(riddle.botToMove())
                .thenReturn(Optional.of(bot)));
        when(riddle.applyBotMove()).thenAnswer(call -> {
            when(riddle.botToMove()).thenReturn(Optional.empty());
            return List.of();
        });
        Player player = Player.in(riddle).type("tie").press(ENTER).type("que");
        Fakes.passTime(riddle);

        assertThat(player.waits(2000).type("en").screen()).contains("queen_");
        verify(riddle, never()).undo();
    }
}
