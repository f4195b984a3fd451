package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.view.Cell;
import java.util.List;
import java.util.Optional;

/** Begins, changes and leaves the {@link TurnPart} that the player is in, and moves the cursors with it. */
public final class PartController {
    private final TurnController turns;
    private final BoardCursor cursor;
    private final MenuNavigator navigator;
    private final GamePresenter presenter;
    private Optional<TurnPart> part = Optional.empty();

    PartController(TurnController turns, BoardCursor cursor, MenuNavigator navigator, GamePresenter presenter) {
        this.turns = turns;
        this.cursor = cursor;
        this.navigator = navigator;
        this.presenter = presenter;
    }

    /** What the player can do now: the match's turn, or the part of it that has been begun. */
    TurnState turn() {
        return part.map(TurnPart::turn).orElseGet(turns::turn);
    }

    public Optional<PendingSelection> selection() {
        return part.filter(PendingSelection.class::isInstance).map(PendingSelection.class::cast);
    }

    /** While the player aims, the item of the action under the cursor. */
    public Optional<MenuChoice> aimedAt() {
        return part.filter(Aim.class::isInstance)
                .flatMap(aim -> cursor.cell().map(cursor::endingAt).flatMap(((Aim) aim)::itemOf));
    }

    void aim(MenuChoice submenu) {
        Aim aim = Aim.of(turns.turn(), submenu);
        enter(Optional.of(aim));
        aim.origin().map(BoardCursor::startOf).ifPresent(cursor::point);
    }

    void select(Action action) {
        enter(Optional.of(PendingSelection.of(turns.turn(), action)));
    }

    /** Returns to the whole turn. */
    void leave() {
        if (part.isPresent()) {
            enter(Optional.empty());
        }
    }

    private void enter(Optional<TurnPart> next) {
        part = next;
        navigator.restart(turn());
        cursor.follow(turn());
    }

    /** The cursors stay where they are, unless the selection is at its last item. */
    private void change(PendingSelection selection) {
        int item = navigator.cursor();
        Optional<Cell> cell = cursor.cell();
        enter(Optional.of(selection));
        navigator.point(item);
        cell.ifPresent(cursor::point);
        if (selection.isAtDone()) {
            navigator.pointAt(selection.done());
        }
    }

    /** Moves between the things of a selection, if there is one, and its last item. */
    public void pointAtDone(boolean wanted) {
        selection().ifPresent(selection -> change(selection.atDone(wanted)));
    }

    /** Takes an enabled action if it is one of a selection's, and returns whether it was. */
    boolean take(Action picked) {
        Optional<PendingSelection> selection =
                selection().filter(pending -> pending.turn().actions().contains(picked));
        selection.ifPresent(pending -> {
            if (picked.equals(pending.done())) {
                turns.move(pending.actionId(), false).ifPresent(presenter::showRefusal);
            } else if (toggle(List.of(picked))) {
                presenter.showChoices();
            }
        });
        return selection.isPresent();
    }

    /** Chooses things or puts them back. If that cannot be, it says why and returns false. */
    public boolean toggle(List<Action> things) {
        try {
            change(selection().orElseThrow().toggled(things));
            return true;
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    /** Whether {@link #goBack} has anything to undo. A selection that is all there is to do cannot be left. */
    public boolean canGoBack() {
        boolean isAll = turns.turn().choices().size() == 1
                && turns.turn().selectedByDefault().isPresent();
        return cursor.origin().isPresent() || !chosen().isEmpty() || (part.isPresent() && !isAll);
    }

    /** Gives up a move that was begun, or else what is chosen, or else the aiming or choosing. Returns whether there was any. */
    public boolean goBack() {
        if (!canGoBack()) {
            return false;
        }
        if (cursor.cancel()) {
            return true;
        }
        if (chosen().isEmpty()) {
            Optional<Action> origin = part.flatMap(TurnPart::origin);
            leave();
            origin.ifPresent(navigator::pointAt);
        } else {
            toggle(chosen());
        }
        presenter.showChoices();
        return true;
    }

    public List<Action> chosen() {
        return selection().map(PendingSelection::chosen).orElse(List.of());
    }

    /** Sets the cursors so that Enter takes an action of the whole turn, with any selection that it has in it. */
    void pointAt(Action action) {
        boolean wasPart = part.isPresent();
        leave();
        if (action.selection().isPresent()) {
            select(action);
            pointAtDone(true);
        } else {
            MenuChoice.aimedAt(action, turn().choices()).ifPresent(this::aim);
            cursor.aimAt(action);
            if (turn().inputMode() == TurnState.InputMode.MENU) {
                navigator.pointAt(action);
            }
        }
        if (wasPart || part.isPresent()) {
            presenter.showChoices();
        }
    }
}
