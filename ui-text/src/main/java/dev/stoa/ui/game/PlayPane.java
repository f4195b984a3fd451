package dev.stoa.ui.game;

import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.widget.ScreenStack;
import dev.stoa.ui.widget.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A game while it is being played. It draws the scene, and hands each key to the field, the menu, the board or the playback. */
record PlayPane(
        ScreenStack screens,
        GameController controller,
        MatchFollower follower,
        MenuPane menu,
        BoardPane board,
        LogPane log,
        TypingState typing,
        TurnAnimator animator,
        FrontEndKeys ownKeys,
        PauseMenu pauseMenu) {
    void draw(Canvas canvas) {
        Optional<PromptPane> prompt = typing.prompt();
        List<String> hints = prompt.isPresent() ? KeyHints.TYPING : KeyHints.of(controller, menu, follower.playback());
        GameLayout layout = new GameLayout(canvas, menu.preview().orElse(animator.scene()), log, hints);
        log.nameItsKeys(!controller.turns().turn().stepsDiagonally());
        layout.mark(board.marks(menu.inputMode()));
        if (prompt.isPresent() || menu.isOpen()) {
            ListDetailPane pane = menu.listDetailPane(layout.width());
            layout.drawWith(prompt.map(open -> open.beside(pane)).orElse(pane), menu.folds());
            return;
        }
        List<ClickableLine> strip =
                new ArrayList<>(status().map(ClickableLine::of).stream().toList());
        if (strip.isEmpty() || !controller.turn().choices().isEmpty()) {
            strip.addAll(menu.strip(layout.width()));
        }
        layout.drawWith(strip);
    }

    private Optional<StyledLine> status() {
        return switch (menu.inputMode()) {
            case RUNNING -> Optional.of(follower.playback().status());
            case PICKING -> Optional.of(board.status());
            case WAITING -> controller.turn().waitingText().map(text -> StyledLine.of(text, Style.INFO));
            case MENU, WALKING -> Optional.empty();
        };
    }

    void press(Key key) {
        if (follower.playback().skipping()) {
            follower.pause();
        } else if (!log.scroll(key) && !typing.keepForLater(key)) {
            typing.prompt().ifPresentOrElse(open -> type(open, key), () -> dispatch(key));
        }
    }

    private void type(PromptPane open, Key key) {
        if (TextField.edits(key)) {
            open.edit(key);
        } else if (key.is(Key.Type.ENTER)) {
            open.submit(controller);
        } else if (key.is(Key.Type.EXPAND)) {
            ownKeys.press(key);
        } else if (key.is(Key.Type.ESCAPE) || key.moves()) {
            typing.ask(Optional.empty());
            menu.move(key);
        }
    }

    private void dispatch(Key key) {
        if ((key.is(Key.Type.CHARACTER) && controller.pressShortcut(key.character())) || ownKeys.press(key)) {
            return;
        }
        if (key.is(Key.Type.ESCAPE)) {
            if (!menu.back() && !controller.parts().goBack()) {
                screens.open(pauseMenu.dialog(follower.playback()::skip, menu::unfold));
            }
        } else if (key.is(Key.Type.POINT) && !menu.isOpen()) {
            menu.unfold();
            menu.move(key);
        } else if (key.is(Key.Type.PICK)) {
            controller.cells().pick(key.picked());
        } else {
            keyHandler().accept(key);
        }
    }

    private Consumer<Key> keyHandler() {
        return switch (menu.inputMode()) {
            case MENU -> key -> menu.browse(key, screens);
            case WALKING -> this::walk;
            case PICKING -> board::press;
            case RUNNING -> this::control;
            case WAITING -> key -> {};
        };
    }

    /** A pause ends the turn's frames too, unless the player has just asked for that turn. */
    private void control(Key key) {
        follower.press(key);
        if (follower.playback().paused() && !key.is(Key.Type.RIGHT)) {
            animator.running().finish();
        }
    }

    private void walk(Key key) {
        controller.pressArrows(key.arrows());
        if (key.is(Key.Type.ENTER)) {
            menu.unfold();
        }
    }
}
