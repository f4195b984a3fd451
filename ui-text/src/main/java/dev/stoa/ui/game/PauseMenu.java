package dev.stoa.ui.game;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Page;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.RoomController;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;
import java.util.function.Consumer;

/**
 * What Esc offers in a game: all that has a shortcut, for those who use only the arrows and Enter.
 *
 * @param ownKeys takes the front end's own keys, whatever use the game has for them
 * @param guard runs a choice as the game's screen runs a key, so that the match learns of a new pace
 */
record PauseMenu(
        ScreenStack screens,
        MatchSession session,
        GameController controller,
        LogPane log,
        FrontEndKeys ownKeys,
        Consumer<Runnable> guard) {
    Dialog dialog(Runnable skip, Runnable openActions) {
        TurnState turn = controller.turn();
        Dialog dialog = new Dialog(screens, session.mode().title(), "").with(ListItem.NO_KEY, "Resume", () -> {});
        ownKeys.room().addChoices(dialog, guard, controller.turns()::undo);
        if (turn.runsByItself()) {
            dialog.with(KeyHints.TO_THE_END, "Skip to the end", () -> guard.accept(skip));
        } else if (controller.turns().canWaitToTheEnd()) {
            offer(dialog, KeyHints.TO_THE_END, "Wait to the end");
        }
        boolean picking = turn.inputMode() == TurnState.InputMode.PICKING;
        if ((turn.runsByItself() || picking) && !turn.choices().isEmpty()) {
            dialog.with(ListItem.NO_KEY, picking ? "Other actions" : turn.menuTitle(), () -> guard.accept(openActions));
        }
        turn.scene()
                .pageTitles()
                .forEach((key, title) -> dialog.with(
                        key,
                        SharedText.capitalised(title),
                        () -> show(turn.scene().page(key).orElseThrow())));
        if (controller.offers(Feature.UNDO)
                && controller.room().flatMap(RoomController::undoToAnswer).isEmpty()) {
            offer(dialog, KeyHints.UNDO, session.isShared() ? "Ask to undo" : "Undo");
        }
        if (controller.offers(Feature.HINTS) && turn.waitingFor().isEmpty()) {
            offer(dialog, KeyHints.HINT, "Hint");
        }
        dialog.with(ListItem.NO_KEY, "Whole scene", () -> press(Key.of(Key.Type.EXPAND)))
                .with(ListItem.NO_KEY, "Log", () -> screens.open(log.whole(screens)));
        offer(dialog, '?', "Help");
        ownKeys.room().addLeaving(dialog, guard);
        offer(
                dialog,
                'q',
                session.saveName().isPresent() ? "Save and leave" : session.isShared() ? "Leave for now" : "Leave");
        return dialog;
    }

    private void offer(Dialog dialog, char key, String label) {
        dialog.with(key, label, () -> press(Key.of(key)));
    }

    private void press(Key key) {
        guard.accept(() -> ownKeys.press(key));
    }

    void show(Page page) {
        screens.open(Pager.ofPage(screens, page));
    }
}
