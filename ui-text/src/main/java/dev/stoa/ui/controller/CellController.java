package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Cell;
import dev.stoa.ui.canvas.Surface;
import java.util.List;
import java.util.Optional;

/** Turns a picked card, or a cell of a board or a grid, into an action. A move from one cell to another takes two picks. */
public final class CellController {
    private final GameController game;
    private final BoardCursor cursor;
    private final MenuNavigator navigator;
    private final GamePresenter presenter;

    CellController(GameController game, BoardCursor cursor, MenuNavigator navigator, GamePresenter presenter) {
        this.game = game;
        this.cursor = cursor;
        this.navigator = navigator;
        this.presenter = presenter;
    }

    /** Takes the action on a cell, or begins or cancels a move from it. On a map, a cell with no action means one step toward it. */
    public void pick(Cell cell) {
        if (game.turn().inputMode() == TurnState.InputMode.MENU) {
            pickInMenu(cell);
            return;
        }
        cursor.point(cell);
        List<Action> ending = cursor.endingAt(cell);
        List<Action> enabled = ending.stream().filter(Action::enabled).toList();
        boolean mayLeave = cursor.leaving(cell).stream().anyMatch(Action::enabled);
        if (mayLeave
                && (cursor.origin().isEmpty()
                        || (enabled.isEmpty() && !cursor.origin().get().equals(cell)))) {
            cursor.beginAt(cell);
            presenter.showOrigin();
        } else if (enabled.size() > 1) {
            presenter.chooseAmong(game.turn().surface().name(cell), enabled, game::attempt);
        } else if (!ending.isEmpty()) {
            game.attempt(enabled.isEmpty() ? ending.get(0) : enabled.get(0));
        } else if (game.turn().inputMode() == TurnState.InputMode.WALKING) {
            cursor.stepToward(cell).ifPresent(game::attempt);
        } else {
            refusePick(cell);
        }
    }

    /** As in a list, the first click shows a choice and the second takes it. */
    private void pickInMenu(Cell cell) {
        Optional<Action> pointed = navigator.pointed().flatMap(MenuChoice::action);
        Optional<Action> clicked = game.menuCursor().actionAt(cell);
        if (clicked.isEmpty()) {
            presenter.showRefusal("There is nothing to choose there.");
        } else if (clicked.equals(pointed)) {
            game.choose(navigator.cursor());
        } else {
            navigator.pointAt(clicked.get());
        }
    }

    /** Picks both cells of a move at once. If there is no such move, none is left begun. */
    public void pickMove(Cell from, Cell to) {
        cursor.beginAt(from);
        if (cursor.endingAt(to).isEmpty()) {
            refusePick(to);
        } else {
            pick(to);
        }
        cursor.cancel();
    }

    private void refusePick(Cell cell) {
        Optional<Cell> origin = cursor.origin();
        if (origin.equals(Optional.of(cell))) {
            cursor.cancel();
        } else if (origin.isEmpty() && !cursor.leaving(cell).isEmpty()) {
            game.attempt(cursor.leaving(cell).get(0));
        } else {
            Surface surface = game.turn().surface();
            presenter.showRefusal("There is no move "
                    + origin.map(from -> "from " + surface.name(from) + " to ")
                            .orElse(surface.isCard(cell) ? "with " : "at ")
                    + surface.name(cell) + ".");
        }
    }
}
