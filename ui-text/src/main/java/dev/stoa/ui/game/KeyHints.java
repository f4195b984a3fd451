package dev.stoa.ui.game;

import dev.stoa.api.view.Page;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.TurnState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The keys that work now, for the bottom border of a game. */
final class KeyHints {
    private KeyHints() {}

    static List<String> of(TurnState turn, MenuNavigator navigator, MenuPane menu, AutoPlayClock clock) {
        if (clock.skipping()) {
            return List.of("Esc stop skipping");
        }
        List<String> hints = new ArrayList<>(
                switch (menu.inputMode()) {
                    case MENU -> List.of("↑↓ choose", "Enter confirm");
                    case RUNNING ->
                        List.of(clock.paused() ? "Space play" : "Space pause", "→ step", "↑↓ speed", "End skip");
                    case WALKING ->
                        navigator.choices().isEmpty() ? List.of("←↑↓→ move") : List.of("←↑↓→ move", "Enter menu");
                });
        hints.add(menu.isOpen() && (navigator.depth() > 0 || menu.folds()) ? "Esc back" : "Esc more");
        for (Page page : turn.scene().pages()) {
            if (navigator.indexOn(page.key()) < 0) {
                hints.add(page.key() + " " + page.title().toLowerCase(Locale.ROOT));
            }
        }
        hints.add("? help");
        return hints;
    }
}
