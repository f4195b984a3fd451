package dev.stoa.ui.game;

import dev.stoa.api.mode.Feature;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.PendingSelection;
import dev.stoa.ui.controller.TurnState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The keys that work now, for the bottom border of a game. */
final class KeyHints {
    static final char UNDO = 'u';
    static final char HINT = '!';
    static final char TO_THE_END = '>';
    static final List<String> TYPING = List.of("Enter confirm", "Backspace erase", "Esc menu");

    private static final String DIAGONALS = "yubn";

    private KeyHints() {}

    static List<String> of(GameController controller, MenuPane menu, PlaybackControls playback) {
        if (playback.skipping()) {
            return List.of("Esc stop skipping");
        }
        MenuNavigator navigator = controller.navigator();
        List<String> hints = moving(controller, menu, playback);
        boolean mayGoBack =
                controller.parts().canGoBack() || (menu.isOpen() && (navigator.depth() > 0 || menu.folds()));
        hints.add(mayGoBack ? "Esc back" : "Esc more");
        controller
                .room()
                .filter(room -> room.hasOthers() && !controller.hasShortcut(RoomPane.CHAT))
                .ifPresent(any -> hints.add(RoomPane.CHAT + " chat"));
        controller.turn().scene().pageTitles().forEach((key, title) -> {
            if (navigator.indexOn(key) < 0) {
                hints.add(key + " " + title.toLowerCase(Locale.ROOT));
            }
        });
        hints.addAll(aids(controller, menu));
        hints.add("? help");
        return hints;
    }

    private static List<String> aids(GameController controller, MenuPane menu) {
        List<String> hints = new ArrayList<>();
        if (controller.offers(Feature.UNDO) && !controller.hasShortcut(UNDO) && !stepsDiagonally(controller, menu)) {
            hints.add(UNDO + " undo");
        }
        if (controller.offers(Feature.HINTS) && controller.turn().waitingFor().isEmpty()) {
            hints.add(HINT + " hint");
        }
        if (controller.turns().canWaitToTheEnd() && !controller.hasShortcut(TO_THE_END)) {
            hints.add(TO_THE_END + " wait out");
        }
        return hints;
    }

    static boolean stepsDiagonally(GameController controller, MenuPane menu) {
        return !menu.isOpen() && controller.turns().turn().stepsDiagonally();
    }

    private static List<String> moving(GameController controller, MenuPane menu, PlaybackControls playback) {
        List<String> hints = new ArrayList<>(controller
                .parts()
                .selection()
                .filter(any -> !menu.isOpen())
                .map(KeyHints::selecting)
                .orElseGet(() -> arrowsAndEnter(menu.inputMode(), controller.navigator(), playback)));
        if (controller.menuCursor().cell().isPresent()) {
            hints.set(0, "←↑↓→ point");
        }
        if (stepsDiagonally(controller, menu)
                && DIAGONALS.chars().noneMatch(key -> controller.hasShortcut((char) key))) {
            hints.add(1, DIAGONALS + " diagonals");
        }
        return hints;
    }

    private static List<String> arrowsAndEnter(
            TurnState.InputMode mode, MenuNavigator navigator, PlaybackControls playback) {
        return switch (mode) {
            case MENU -> List.of("↑↓ choose", "Enter confirm");
            case RUNNING -> List.of(playback.paused() ? "Space play" : "Space pause", "→ step", "↑↓ speed", "End skip");
            case WALKING -> navigator.choices().isEmpty() ? List.of("←↑↓→ move") : List.of("←↑↓→ move", "Enter menu");
            case PICKING -> List.of("←↑↓→ point", "Tab next", "Enter pick");
            case WAITING -> List.of();
        };
    }

    private static List<String> selecting(PendingSelection selection) {
        return selection.isAtDone()
                ? List.of("Enter confirm", "↑ change")
                : List.of("←→ point", "Enter choose", "↓ done");
    }
}
