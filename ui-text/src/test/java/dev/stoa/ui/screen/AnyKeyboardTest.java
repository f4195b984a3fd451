package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.END;
import static dev.stoa.ui.input.Key.Type.ENTER;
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
import dev.stoa.api.game.Arrow;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnyKeyboardTest {
    private final MatchSession duel = Fakes.duel();
    private final MatchSession walk = Fakes.walk();
    private final PlayerHost host = Fakes.host();

    @ParameterizedTest
    @ValueSource(longs = {30, 200, 250, 500, 660})
    void aHeldKeyBuysOnce(long pause) {
        Player.in(duel)
                .type("b")
                .hold(Key.of(ENTER), pause, 30)
                .waits(1000)
                .hold(Key.of('i'), pause, 30)
                .waits(1000);

        verify(duel).apply("buy:rope");
        verify(duel).apply("buy:lamp");
    }

    @Test
    void aHeldEnterStopsAtTheMenuThatItOpened() {
        Player player = Player.in(duel).press(DOWN, DOWN).hold(ENTER, 30).waits(1000);

        assertThat(player.screen()).contains("▸   Rope");
        verify(duel, never()).apply(any());
    }

    @ParameterizedTest
    @ValueSource(longs = {110, 200, 500, 900})
    void everyPressOfAFingerCounts(long gap) {
        Player.in(duel).tap(Key.of(ENTER), 6, gap);

        verify(duel, times(6)).apply("hit");
    }

    @Test
    void aHeldArrowThatFoldsTheMenuDoesNotWalkOn() {
        Player player = Player.in(walk).press(ENTER).hold(LEFT, 10).waits(1000);

        assertThat(player.screen()).contains("Enter menu").doesNotContain("a wall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "α", "Α", "ф", "Ф"})
    void aShortcutWorksFromItsPlaceOnTheKeyboard(String typed) {
        Player.in(duel).type(typed);

        verify(duel).apply("hit");
    }

    @Test
    void aSemicolonIsQOnlyOnAGreekKeyboard() {
        assertThat(Player.in(duel).type(";").hasLeft()).isFalse();
        assertThat(Player.in(duel).type("α;").hasLeft()).isTrue();
        assertThat(new Player(host, Optional.empty(), Map.of("LANG", "el_GR.UTF-8"))
                        .type(";")
                        .hasLeft())
                .isTrue();
    }

    @Test
    void hjklAreArrowsUnlessTheGameUsesThem() {
        Player.in(walk).type("jl").hold(Key.of('j'), 500, 2);
        verify(walk, times(4)).apply("south");
        verify(walk).apply("east");

        Fakes.shows(
                walk,
                Scene.of("Field", Text.EMPTY),
                Action.of("east", "Go east").withArrow(Arrow.RIGHT),
                Action.of("look", "Look").withKey('l'));
        Player.in(walk).type("l");
        verify(walk).apply("look");
    }

    @Test
    void theKeypadWalksOnAMapAndTypesInAField() {
        Key six = new Key(RIGHT, '6', 0);
        Player.in(walk).tap(six, 1, 0);

        verify(walk).apply("east");
        assertThat(Player.atMenu(host).type("1j").tap(six, 2, 50).screen()).contains("66_");
    }

    @Test
    void aFieldTakesLettersAsTheyAreTyped() {
        assertThat(Player.atMenu(host).type("1").press(END).type("kk").screen()).contains("▸ Ground");
        assertThat(Player.atMenu(host).type("1").press(END, UP).type("rΏjq").screen())
                .contains("rΏjq_");
    }

    @Test
    void aPasteIsTakenByAFieldAndIgnoredElsewhere() {
        when(host.saves()).thenReturn(List.of(Fakes.stored("first", false)));
        Player player = Player.atMenu(host);
        String menu = player.screen();
        assertThat(player.paste("saved my day").screen()).isEqualTo(menu);

        player.type("1").press(DOWN).paste(" 250\rdy\r");
        assertThat(player.screen()).contains(" 250_");
        assertThat(player.paste("9".repeat(200)).screen()).contains(" 250_", "A value has at most 200 characters.");
    }

    @Test
    void stepsThatPileUpBehindSlowTurnsAreDropped() {
        Player.in(walk).behindBy(2000).hold(Key.of(RIGHT), 30, 50).press(DOWN);

        verify(walk).apply("east");
        verify(walk).apply("south");
    }

    @Test
    void aQuestionIsNotAnsweredByALetterThatCameWithTheOneThatOpenedIt() {
        when(host.saves()).thenReturn(List.of(Fakes.stored("first", false)));
        Player player = Player.atMenu(host).type("s").typeAtOnce("dy");
        verify(host, never()).deleteSave(any());

        player.type("y");
        verify(host).deleteSave("first");
    }
}
