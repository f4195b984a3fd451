package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.view.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The cursor on a board whose cells are picked through a menu, as with a tool and then its target. It is where the chosen item stands. */
public record MenuCursor(TurnState turn, MenuNavigator navigator) {
    /** Whether any item's action stands on a cell, and the arrows have no other work. */
    public boolean isInUse() {
        return turn.inputMode() == TurnState.InputMode.MENU
                && onCells(turn.choices()).findAny().isPresent();
    }

    /** Where the chosen item's action stands, or starts from. */
    public Optional<Cell> cell() {
        return chosen().map(BoardCursor::startOf);
    }

    /** Where the chosen item's action goes to, if it has two cells. */
    public Optional<Cell> destination() {
        return chosen().filter(action -> action.origin().isPresent()).flatMap(Action::cell);
    }

    private Optional<Action> chosen() {
        return navigator
                .pointed()
                .flatMap(MenuChoice::action)
                .filter(action -> action.cell().isPresent() && isInUse());
    }

    /** The cells of the open menu's items. */
    public List<Cell> legal() {
        return inOpenMenu().map(BoardCursor::startOf).toList();
    }

    public void move(List<Arrow> arrows) {
        cell().flatMap(from -> CellSearch.toward(from, turn.surface().step(from, arrows), legal()))
                .flatMap(this::actionAt)
                .ifPresent(navigator::pointAt);
    }

    /**
     * The action that a click means: one of the open menu, or if that has none on cells, one under the chosen item, or else any. What stands on a
     * grid may be drawn over several rows, so there a row's miss counts.
     */
    Optional<Action> actionAt(Cell clicked) {
        int slack = turn.surface().board().isPresent() || turn.surface().isCard(clicked) ? 0 : 1;
        Stream<Action> candidates = legal().isEmpty()
                ? Stream.concat(onCells(navigator.pointed().stream().toList()), onCells(turn.choices()))
                : inOpenMenu();
        ToIntFunction<Action> miss = action -> CellSearch.distance(BoardCursor.startOf(action), clicked);
        return candidates
                .filter(action ->
                        BoardCursor.startOf(action).column() == clicked.column() && miss.applyAsInt(action) <= slack)
                .min(Comparator.comparingInt(miss));
    }

    private Stream<Action> inOpenMenu() {
        return onCells(navigator.choices().stream()
                .filter(choice -> !choice.opensSubmenu())
                .toList());
    }

    private static Stream<Action> onCells(List<MenuChoice> choices) {
        return choices.stream()
                .filter(choice -> choice.refusal().isEmpty())
                .flatMap(choice -> Stream.concat(
                        choice.action().filter(action -> action.cell().isPresent()).stream(),
                        onCells(choice.children())));
    }
}
