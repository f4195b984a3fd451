package dev.stoa.ui.screen;

import static dev.stoa.ui.input.InputEvent.Gesture.WHEEL_DOWN;
import static dev.stoa.ui.input.InputEvent.Gesture.WHEEL_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.InputEvent;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MouseTest {
    private final MatchSession duel = Fakes.duel();
    private final MatchSession walk = Fakes.walk();
    private final PlayerHost host = Fakes.host();

    @Test
    void aClickChoosesAndASecondConfirms() {
        Player player = Player.in(duel).click("b Buy");
        assertThat(player.screen()).contains("▸ b Buy");

        player.click("b Buy").click("i Lamp");
        verify(duel, never()).apply(any());
        player.click("i Lamp");
        verify(duel).apply("buy:lamp");
    }

    @Test
    void aDoubleClickConfirmsOnce() {
        Player.in(duel).click("a Attack").mouse(InputEvent.Gesture.CLICK, "a Attack", 120);

        verify(duel).apply("hit");
    }

    @Test
    void hintsAndTheStripCanBeClicked() {
        assertThat(Player.in(duel).click("inventory").screen()).contains("One spear.");
        assertThat(Player.in(duel).click("↓").screen()).contains("▸ c Cast");

        Player.in(walk).click("→").click("move").click("Rest");
        verify(walk).apply("east");
        verify(walk).apply("rest");
        verify(walk, times(2)).apply(any());
    }

    @Test
    void anItemWithNoShortcutOpensTheMenuAtIt() {
        Fakes.shows(
                walk,
                Scene.of("Field", Text.EMPTY),
                Action.of("east", "Go east").withArrow(Arrow.RIGHT),
                Action.of("rest", "Rest"),
                Action.of("dig", "Dig"));

        assertThat(Player.in(walk).click("Dig").screen()).contains("▸ Dig");
    }

    @Test
    void theWheelScrollsTheLogAndNeverWalks() {
        when(walk.recentMessages())
                .thenReturn(IntStream.range(0, 300)
                        .mapToObj(i -> new Message("Line " + i, Style.PLAIN))
                        .toList());
        Player player = Player.in(walk)
                .mouse(WHEEL_UP, "@", 10)
                .mouse(WHEEL_UP, "@", 10)
                .mouse(WHEEL_DOWN, "@", 10);

        assertThat(player.screen()).contains("PgDn: 1 newer").doesNotContain("Line 299");
        assertThat(player.click("newer").screen()).contains("Line 299");
        verify(walk, never()).apply(any());
    }

    @Test
    void theWheelMovesThroughTheListUnderItAndStopsAtItsEnds() {
        Player player = Player.in(duel).mouse(WHEEL_UP, "Yield", 10);
        assertThat(player.screen()).contains("▸ a Attack");

        assertThat(player.mouse(WHEEL_DOWN, "Yield", 10).screen()).contains("▸ c Cast");
    }

    @Test
    void aClickBesideADialogOnlyClosesIt() {
        Player player = Player.in(duel).type("y").click("inventory");
        assertThat(player.screen()).doesNotContain("Give up?", "One spear.");

        player.type("y").click("Give up?").click("y Yes").click("y Yes");
        verify(duel).apply("yield");
    }

    @Test
    void aGameIsSetUpAndStartedWithTheMouseAlone() {
        when(host.start(any())).thenReturn(duel);
        Player player = Player.atMenu(host)
                .click("1 The Duel")
                .click("Size")
                .click("▸  ")
                .click("Ground");
        player.click("◂").click("Start").click("Start");

        verify(host).start(new NewGame("duel", Map.of("size", "100", "ground", "ice"), OptionalLong.empty()));
    }

    @Test
    void aSettingSwitchesItOffAndLeavesThePaletteUnchosen() {
        Player.atMenu(host).click("Settings").click("Settings").click("Mouse").click("Mouse");

        verify(host).setAppearance(Appearance.DEFAULT.withMouse(false));
    }

    @Test
    void aClickOnASceneThatIsCutShowsAllOfIt() {
        Fakes.shows(duel, Scene.of("Scroll", Text.of("Verse\n".repeat(19) + "Amen")), Action.of("go", "Go"));
        Player player = Player.in(duel);
        assertThat(player.screen()).doesNotContain("Amen");

        assertThat(player.click("Verse").screen()).contains("Amen");
    }
}
