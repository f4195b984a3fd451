package dev.stoa.api.view;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tiles in named rows and columns. The front end adds the names, the spacing, the cursor and the marks of the cells on
 * which actions stand, and puts the board into words. Of several boards in a scene, the first takes the cursor. Immutable.
 *
 * @since 1.1
 */
public final class Board implements View {
    private static final int LONGEST_SIDE = 200;

    private final int columns;
    private final List<Tile> tiles;
    private final boolean firstRowAtBottom;
    private final int quarterTurns;
    private final int darkSeat;

    private Board(int columns, List<Tile> tiles, boolean firstRowAtBottom, int quarterTurns, int darkSeat) {
        this.quarterTurns = quarterTurns;
        this.darkSeat = darkSeat;
        this.columns = columns;
        this.tiles = tiles;
        this.firstRowAtBottom = firstRowAtBottom;
    }

    /**
     * Makes a board with {@code a1} at the top left.
     *
     * @param columns from 1 to 200
     * @param rows from 1 to 200
     * @param tileAt is asked at once for each cell
     * @return the board
     */
    public static Board of(int columns, int rows, Function<Cell, Tile> tileAt) {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "A board has 1 to " + LONGEST_SIDE + " columns and rows, not " + columns + " by " + rows + ".");
        }
        return new Board(
                columns,
                cells(columns, rows)
                        .map(cell -> Objects.requireNonNull(tileAt.apply(cell), "a board has a null tile"))
                        .toList(),
                false,
                0,
                0);
    }

    private static Stream<Cell> cells(int columns, int rows) {
        return IntStream.range(0, columns * rows).mapToObj(i -> new Cell(i % columns, i / columns));
    }

    /** {@return a copy that is drawn with {@code a1} at the bottom left, as in chess} */
    public Board withFirstRowAtBottom() {
        return new Board(columns, tiles, true, quarterTurns, darkSeat);
    }

    /**
     * Turns the board to face a seat, as in {@code board.turned(2 * seat)} for chess. Cells keep their names, and the arrows follow the
     * screen.
     *
     * @param quarters how many quarter turns, clockwise
     * @return the turned board
     * @since 1.2
     */
    public Board turned(int quarters) {
        return new Board(columns, tiles, firstRowAtBottom, Math.floorMod(quarterTurns + quarters, 4), darkSeat);
    }

    /**
     * Says whose signs are drawn black, such as seat 1 in chess. The first of the other seats is then white.
     *
     * @param seat the seat, from 0; the default is 0
     * @return the changed board
     * @since 1.2
     */
    public Board withDarkSeat(int seat) {
        if (seat < 0) {
            throw new IllegalArgumentException("A board's dark seat must be 0 or more, not " + seat + ".");
        }
        return new Board(columns, tiles, firstRowAtBottom, quarterTurns, seat);
    }

    /**
     * {@return how many quarters it is turned clockwise, from 0 to 3}
     *
     * @since 1.2
     */
    public int quarterTurns() {
        return quarterTurns;
    }

    /**
     * {@return the seat whose signs are drawn black}
     *
     * @since 1.2
     */
    public int darkSeat() {
        return darkSeat;
    }

    /** {@return how wide it is} */
    public int columns() {
        return columns;
    }

    /** {@return how high it is} */
    public int rows() {
        return tiles.size() / columns;
    }

    /** {@return whether {@code a1} is drawn at the bottom left, before the board is turned} */
    public boolean firstRowAtBottom() {
        return firstRowAtBottom;
    }

    /** {@return every cell, row by row from {@code a1}} */
    public List<Cell> cells() {
        return cells(columns, rows()).toList();
    }

    /**
     * {@return whether a cell is on the board}
     *
     * @param cell any cell
     */
    public boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < columns && cell.row() >= 0 && cell.row() < rows();
    }

    /**
     * {@return what a cell shows}
     *
     * @param cell a cell on the board
     */
    public Tile at(Cell cell) {
        return tiles.get(cell.row() * columns + Objects.checkIndex(cell.column(), columns));
    }

    /** {@return the board in words: its size, and a line for each name with the cells that have it} */
    public String description() {
        Map<String, StringJoiner> places = new TreeMap<>();
        StringJoiner last = new StringJoiner(" ", "\nLast move: ", "").setEmptyValue("");
        StringJoiner danger = new StringJoiner(" ", "\nIn danger: ", "").setEmptyValue("");
        for (Cell cell : cells()) {
            Tile tile = at(cell);
            if (!tile.name().isEmpty()) {
                places.computeIfAbsent(tile.name(), name -> new StringJoiner(" ", "\n" + name + ": ", ""))
                        .add(cell.name());
            }
            if (tile.tint() == Tint.LAST_MOVE) {
                last.add(cell.name());
            } else if (tile.tint() == Tint.DANGER) {
                danger.add(cell.name());
            }
        }
        return "A board from a1 to " + new Cell(columns - 1, rows() - 1) + "."
                + places.values().stream().map(StringJoiner::toString).collect(Collectors.joining())
                + last + danger;
    }

    @Override
    public Kind kind() {
        return Kind.BOARD;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && columns == that.columns
                && firstRowAtBottom == that.firstRowAtBottom
                && quarterTurns == that.quarterTurns
                && darkSeat == that.darkSeat
                && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return tiles.hashCode();
    }
}
