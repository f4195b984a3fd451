package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.ui.canvas.Surface;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The cursor on a board or on cards, and the cell from which the player has begun a move. It keeps its place from turn to turn. */
public final class BoardCursor {
    private static final Comparator<Cell> READING_ORDER =
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

    private Surface surface;
    private List<Action> actions = List.of();
    private Optional<Cell> cell = Optional.empty();
    private Optional<Cell> origin = Optional.empty();

    BoardCursor(TurnState turn) {
        surface = turn.surface();
        follow(turn);
    }

    /** Cards come and go, so among them the cursor goes to the nearest that can be picked. */
    void follow(TurnState turn) {
        if (cell.isPresent() && isTurned(surface.board(), turn.surface().board())) {
            cell = Optional.empty(); // The board now faces another player.
        }
        surface = turn.surface();
        actions = turn.actions().stream()
                .filter(action -> action.cell().isPresent())
                .toList();
        origin = Optional.empty();
        List<Cell> legal = legal();
        if (!legal.isEmpty() && legal.stream().allMatch(surface::isCard)) {
            Cell from = cell.orElse(legal.get(0));
            cell = legal.stream().min(Comparator.comparingInt(to -> CellSearch.distance(from, to)));
        } else if (!actions.isEmpty()) {
            cell = cell.filter(this::mayRestOn).or(() -> legal.stream().findFirst());
        }
    }

    private static boolean isTurned(Optional<Board> before, Optional<Board> now) {
        return before.isPresent()
                && now.isPresent()
                && before.get().quarterTurns() != now.get().quarterTurns();
    }

    /** Starts from the first legal cell, wherever the cursor was. */
    void restart(TurnState turn) {
        cell = Optional.empty();
        follow(turn);
    }

    /** A grid may be mostly blanks, so there the cursor goes from one legal cell to another. On a card it also stops to say why not. */
    private boolean mayRestOn(Cell place) {
        if (surface.isCard(place)) {
            return !endingAt(place).isEmpty() || !leaving(place).isEmpty();
        }
        return surface.board().map(tiles -> tiles.contains(place)).orElseGet(() -> legal().contains(place));
    }

    public Optional<Cell> cell() {
        return cell;
    }

    public Optional<Cell> origin() {
        return origin;
    }

    /** The cells that can be picked now, in reading order. */
    public List<Cell> legal() {
        return actions.stream()
                .filter(action ->
                        action.enabled() && origin.map(startOf(action)::equals).orElse(true))
                .map(action -> origin.isPresent() ? action.cell().orElseThrow() : startOf(action))
                .distinct()
                .sorted(READING_ORDER)
                .toList();
    }

    static Cell startOf(Action action) {
        return action.origin().or(action::cell).orElseThrow();
    }

    /** The actions that picking a cell would finish, enabled or not. */
    public List<Action> endingAt(Cell place) {
        return actions.stream()
                .filter(action -> startOf(action).equals(origin.orElse(place))
                        && action.cell().equals(Optional.of(place)))
                .toList();
    }

    /** The actions that go from a cell to another, enabled or not. */
    List<Action> leaving(Cell place) {
        return actions.stream()
                .filter(action -> action.origin().equals(Optional.of(place)))
                .toList();
    }

    /** Returns whether there was anywhere to go. */
    public boolean move(List<Arrow> arrows) {
        Optional<Cell> to = cell.flatMap(from -> next(from, arrows));
        to.ifPresent(this::point);
        return to.isPresent();
    }

    private Optional<Cell> next(Cell from, List<Arrow> arrows) {
        Cell step = surface.step(from, arrows);
        Cell beside = from.plus(step.column(), step.row());
        if (mayRestOn(beside)) {
            return Optional.of(beside);
        }
        if (surface.isCard(from) && step.row() == 0) {
            List<Cell> row =
                    legal().stream().filter(to -> to.row() == from.row()).toList();
            return CellSearch.toward(from, step, row)
                    .or(() -> row.stream().min(Comparator.comparingInt(to -> to.column() * step.column())));
        }
        if (surface.board().isPresent() && !surface.isCard(from)) { // Past the board's lower edge are the cards.
            return legal().stream()
                    .filter(to -> arrows.contains(Arrow.DOWN) && surface.isCard(to))
                    .findFirst();
        }
        return CellSearch.toward(from, step, legal());
    }

    public void moveToNextLegal() {
        List<Cell> legal = legal();
        cell.flatMap(from -> legal.stream()
                        .filter(to -> READING_ORDER.compare(to, from) > 0)
                        .findFirst())
                .or(() -> legal.stream().findFirst())
                .ifPresent(this::point);
    }

    void point(Cell place) {
        cell = Optional.of(place).filter(this::mayRestOn).or(() -> cell);
    }

    void beginAt(Cell place) {
        origin = Optional.of(place);
        if (surface.board().isEmpty()
                || surface.isCard(place)
                || legal().stream().allMatch(surface::isCard)) {
            moveToNextLegal();
        }
    }

    /** Gives up a move that was begun, and tells whether there was one. */
    public boolean cancel() {
        Optional<Cell> begun = origin;
        origin = Optional.empty();
        begun.ifPresent(this::point);
        return begun.isPresent();
    }

    /** Sets the cursor so that Enter takes an action. */
    void aimAt(Action action) {
        origin = action.origin();
        action.cell().ifPresent(this::point);
    }

    /** The step on an arrow key that leads toward a cell; none if all lead there alike, since that is where one stands. */
    Optional<Action> stepToward(Cell place) {
        TreeMap<Integer, List<Action>> byDistance = actions.stream()
                .filter(action -> !TurnState.arrowsOf(action).isEmpty())
                .collect(Collectors.groupingBy(
                        action -> CellSearch.distance(action.cell().orElseThrow(), place),
                        TreeMap::new,
                        Collectors.toList()));
        return byDistance.size() < 2
                ? Optional.empty()
                : byDistance.firstEntry().getValue().stream().min(Comparator.comparing(action -> !action.enabled()));
    }
}
