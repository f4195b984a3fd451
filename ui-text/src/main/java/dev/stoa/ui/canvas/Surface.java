package dev.stoa.ui.canvas;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.internal.Lazy;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.View;
import dev.stoa.ui.text.Ascii;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a scene has for actions to stand on: its first board or grid, and its cards. Each card is given a cell far below any board, a row of
 * cells for each row of cards, so that one cursor and one way of picking serve both.
 */
public final class Surface {
    private static final int FIRST_CARD_ROW = 30_000;

    private record Parts(
            Optional<Board> board, Optional<View.Kind> kind, Map<String, Cell> cellsById, Map<Cell, Card> cards) {}

    /** Found only when needed, so that a lazy scene which nobody picks from is not built before it is drawn. */
    private final Supplier<Parts> parts;

    public Surface(Scene scene) {
        parts = Lazy.of(() -> partsOf(scene));
    }

    private static Parts partsOf(Scene scene) {
        Map<String, Cell> cellsById = new HashMap<>();
        Map<Cell, Card> cards = new LinkedHashMap<>();
        int row = FIRST_CARD_ROW;
        for (CardRow shown : scene.findViews(CardRow.class)) {
            for (int column = 0; column < shown.cards().size(); column++) {
                Card card = shown.cards().get(column);
                Cell cell = new Cell(column, row);
                if (!card.id().isEmpty() && cellsById.putIfAbsent(card.id(), cell) == null) {
                    cards.put(cell, card);
                }
            }
            row++;
        }
        Optional<Board> board = scene.findView(Board.class);
        return new Parts(
                board, board.map(View::kind).or(() -> scene.findView(Grid.class).map(View::kind)), cellsById, cards);
    }

    private Map<String, Cell> cellsById() {
        return parts.get().cellsById();
    }

    private Map<Cell, Card> cards() {
        return parts.get().cards();
    }

    public Optional<Board> board() {
        return parts.get().board();
    }

    /** Whether the cells are those of a board or of a grid, if the scene has either. */
    public Optional<View.Kind> kind() {
        return parts.get().kind();
    }

    public boolean hasCards() {
        return !cards().isEmpty();
    }

    /** Whether the id or the face of some card is a number. */
    public boolean hasNumberedCards() {
        return cards().values().stream()
                .flatMap(card -> Stream.of(card.id(), card.face().text()))
                .anyMatch(name -> name.matches("[0-9]+"));
    }

    public boolean isCard(Cell cell) {
        return cards().containsKey(cell);
    }

    public Optional<Cell> cellOf(Card card) {
        return Optional.ofNullable(cellsById().get(card.id()));
    }

    /** Stands an action on the cells of its cards, if the scene shows them. */
    public Action place(Action action) {
        if (action.cards().isEmpty() || !cellsById().keySet().containsAll(action.cards())) {
            return action;
        }
        List<Cell> cells = Stream.concat(action.cards().stream().map(cellsById()::get), action.cell().stream())
                .toList();
        return cells.size() == 1 ? action.at(cells.get(0)) : action.moving(cells.get(0), cells.get(1));
    }

    /** Whether a cursor can reach an action that has been {@linkplain #place placed}. */
    public boolean holds(Action action) {
        return action.cell().filter(cell -> kind().isPresent() || isCard(cell)).isPresent();
    }

    /** What the player reads: a cell's name, or a card's. */
    public String name(Cell cell) {
        return Optional.ofNullable(cards().get(cell))
                .map(card -> card.name().isEmpty() ? card.id() : card.name())
                .orElseGet(cell::name);
    }

    /** What the player types: a cell's name, or a card's id. */
    public String typedName(Cell cell) {
        return Optional.ofNullable(cards().get(cell)).map(Card::id).orElseGet(cell::name);
    }

    /** Finds the cards with an id, or else with a face or a name, in either case. Failing that, the word may name a cell. */
    public List<Cell> named(String word) {
        if (cellsById().containsKey(word)) {
            return List.of(cellsById().get(word));
        }
        List<Cell> found = cards().entrySet().stream()
                .filter(entry -> Stream.of(
                                entry.getValue().id(),
                                entry.getValue().face().text(),
                                Ascii.text(entry.getValue().face().text()),
                                entry.getValue().name())
                        .anyMatch(name -> !name.isEmpty() && name.equalsIgnoreCase(word)))
                .map(Map.Entry::getKey)
                .toList();
        return found.isEmpty()
                ? kind().flatMap(any -> Cell.named(word)).filter(cell -> !isCard(cell)).stream()
                        .toList()
                : found;
    }

    /** The step in columns and rows that looks like some arrows on the screen, from a cell. */
    public Cell step(Cell from, List<Arrow> arrows) {
        Cell onScreen = new Cell(count(arrows, Arrow.RIGHT, Arrow.LEFT), count(arrows, Arrow.DOWN, Arrow.UP));
        return board().filter(any -> !isCard(from))
                .map(BoardOrientation::new)
                .map(drawn -> drawn.cellAt(drawn.placeOf(from).plus(onScreen.column(), onScreen.row()))
                        .plus(-from.column(), -from.row()))
                .orElse(onScreen);
    }

    private static int count(List<Arrow> arrows, Arrow forward, Arrow back) {
        return Collections.frequency(arrows, forward) - Collections.frequency(arrows, back);
    }
}
