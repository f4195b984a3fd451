package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.LEFT;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import java.util.List;
import org.junit.jupiter.api.Test;

class WalkingTest {
    private final MatchSession walk = Fakes.walk();

    @Test
    void arrowsMoveAndTheMenuFoldsIntoAStrip() {
        Player player = Player.in(walk).press(RIGHT, LEFT).type("r");

        verify(walk).apply("east");
        verify(walk).apply("rest");
        verify(walk, never()).apply("west");
        assertThat(player.screen()).contains("├ r Rest ─", "Go west: a wall", "←↑↓→ move  Enter menu");
    }

    @Test
    void enterOpensTheMenuAndEscReturnsToWalking() {
        Player player = Player.in(walk).press(ENTER, DOWN);
        assertThat(player.screen()).contains("▸ r Rest");
        verify(walk, never()).apply(any());

        player.press(ESCAPE, DOWN);

        verify(walk).apply("south");
    }

    @Test
    void aShopOpenedByItsKeyStaysOpenAndOneEscReturnsToWalking() {
        MenuItem shop = MenuItem.submenu("Buy", List.of(MenuItem.action("Rope", "buy")))
                .withKey('b')
                .stayingOpen();
        Fakes.shows(
                walk,
                Scene.of("Market", Text.EMPTY).withMenu(new Menu("Stalls", List.of(shop))),
                Action.of("buy", "Buy a rope"),
                Action.of("south", "Go south").withArrow(Arrow.DOWN));

        Player.in(walk).type("b").press(ENTER, ENTER, ESCAPE, DOWN);

        verify(walk, times(2)).apply("buy");
        verify(walk).apply("south");
    }

    @Test
    void aHeldArrowKeepsWalking() {
        Player.in(walk).hold(RIGHT, 5);

        verify(walk, times(6)).apply("east");
    }

    @Test
    void aHeldArrowDoesNotSpillIntoTheFightThatItStarts() {
        Scene fight = Scene.of("Fight", Text.EMPTY);
        Action[] moves = {Action.of("hit", "Hit"), Action.of("duck", "Duck"), Action.of("run", "Run")};
        Fakes.on(walk, "south", () -> Fakes.shows(walk, fight, moves));
        Player player = Player.in(walk).hold(DOWN, 20);

        assertThat(player.screen()).contains("▸ Hit");
        assertThat(player.press(DOWN).screen()).contains("▸ Duck");
    }

    @Test
    void theMenuOpensOnItsFirstEnabledItemWhateverShortcutCameBefore() {
        Fakes.shows(
                walk,
                Scene.of("Field", Text.EMPTY),
                Action.of("south", "Go south").withArrow(Arrow.DOWN),
                Action.of("undo", "Undo").withKey('u').disabled("no move yet"),
                Action.of("rest", "Rest"),
                Action.of("restart", "Restart").withKey('r'));
        assertThat(Player.in(walk).type("r").press(DOWN, ENTER).screen()).contains("▸   Rest");
        assertThat(Player.in(walk).type("u").press(DOWN, ENTER).screen()).contains("▸   Rest");
    }
}
