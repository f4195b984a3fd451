package dev.stoa.ui.layout;

import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.Tint;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.BoardMarks;
import dev.stoa.ui.canvas.BoardOrientation;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.CellLook;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.text.StyledLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Draws a board with the names of its rows and columns, as large as its room allows. Every mark is a sign, not a colour. */
final class BoardLayout {
    private static final int LEAST_ROWS = 4;
    private static final int LARGEST_SCALE = 3;
    private static final int LABEL_ROWS = 1;

    private final Board board;
    private final BoardOrientation orientation;
    private final Set<String> sharedSigns;
    private final int signWidth;
    private final int labelWidth;

    private BoardLayout(Board board) {
        Map<String, Set<OptionalInt>> owners = board.cells().stream()
                .map(board::at)
                .collect(Collectors.groupingBy(
                        tile -> tile.sign().text(), Collectors.mapping(Tile::seat, Collectors.toSet())));
        owners.values().removeIf(seats -> seats.size() == 1);
        this.board = board;
        this.orientation = new BoardOrientation(board);
        this.sharedSigns = owners.keySet();
        this.signWidth = Math.max(
                1,
                board.cells().stream()
                        .map(board::at)
                        .mapToInt(tile -> Math.max(
                                sign(tile, tile.sign().text()).width(),
                                tile.ascii()
                                        .map(text -> sign(tile, text).width())
                                        .orElse(0)))
                        .max()
                        .orElse(1));
        this.labelWidth = 1
                + (orientation.isSideways()
                                ? new Cell(board.columns() - 1, 0).columnName()
                                : Integer.toString(board.rows()))
                        .length();
    }

    static LayoutBlock of(Board board, int width, int height) {
        BoardLayout drawing = new BoardLayout(board);
        int scale = drawing.scaleFor(width, height);
        int rows = drawing.heightAt(scale);
        return new LayoutBlock(
                drawing.widthAt(scale),
                rows,
                Math.min(drawing.heightAt(1), LEAST_ROWS),
                false,
                drawing.widthAt(scale) <= width && rows <= height,
                List.of(),
                drawing::paint);
    }

    private int scaleFor(int width, int height) {
        int scale = LARGEST_SCALE;
        while (scale > 1 && (widthAt(scale) > width || heightAt(scale) > height)) {
            scale--;
        }
        return scale;
    }

    private CellWindow.Extent tileAt(int scale) {
        return new CellWindow.Extent(signWidth + 2 * scale, scale);
    }

    private int widthAt(int scale) {
        return labelWidth + orientation.across() * tileAt(scale).across() + LayoutBlock.MARGINS;
    }

    private int heightAt(int scale) {
        return LABEL_ROWS + orientation.down() * scale;
    }

    /** Where seats share a sign, each is numbered. */
    private StyledLine sign(Tile tile, String text) {
        String owner =
                tile.seat().isPresent() && sharedSigns.contains(tile.sign().text())
                        ? Integer.toString(tile.seat().getAsInt() + 1)
                        : "";
        return StyledLine.of(
                text.strip() + owner,
                tile.seat().isPresent() ? Style.STRONG : tile.sign().style());
    }

    private void paint(Canvas canvas, Rect area) {
        Optional<BoardMarks> marks = canvas.claimMarks(View.Kind.BOARD);
        Cell focus = marks.flatMap(BoardMarks::cursorOnCells)
                .or(() -> board.cells().stream()
                        .filter(cell -> board.at(cell).tint() == Tint.LAST_MOVE)
                        .findFirst())
                .orElse(new Cell(0, 0));
        CellWindow window = CellWindow.of(
                area.columns(labelWidth, area.width()).below(LABEL_ROWS),
                new CellWindow.Extent(orientation.across(), orientation.down()),
                tileAt(scaleFor(area.width(), area.height())),
                orientation.placeOf(focus));
        Function<Tile, String> spelling =
                canvas.spelling(() -> board.cells().stream().map(board::at).toList());
        for (int y = window.first().row(); y < window.end().row(); y++) {
            for (int x = window.first().column(); x < window.end().column(); x++) {
                drawTile(canvas, window.placeOf(x, y), orientation.cellAt(new Cell(x, y)), spelling, marks);
            }
        }
        drawLabels(canvas, window, marks.flatMap(BoardMarks::cursorOnCells).map(orientation::placeOf));
        window.drawSigns(canvas);
        marks.ifPresent(any -> window.takeClicks(canvas, orientation::cellAt));
    }

    private void drawLabels(Canvas canvas, CellWindow window, Optional<Cell> cursorPlace) {
        for (int x = window.first().column(); x < window.end().column(); x++) {
            Rect place = signPlace(window.placeOf(x, window.first().row()));
            boolean pointed = cursorPlace.map(Cell::column).equals(Optional.of(x));
            canvas.write(
                    place.x(),
                    window.shown().y() - LABEL_ROWS,
                    label(new Cell(x, 0), !orientation.isSideways(), pointed));
        }
        for (int y = window.first().row(); y < window.end().row(); y++) {
            StyledLine label = label(
                    new Cell(0, y),
                    orientation.isSideways(),
                    cursorPlace.map(Cell::row).equals(Optional.of(y)));
            canvas.write(
                    window.shown().x() - 1 - label.width(),
                    signPlace(window.placeOf(0, y)).y(),
                    label);
        }
    }

    private StyledLine label(Cell place, boolean ofColumn, boolean pointed) {
        Cell cell = orientation.cellAt(place);
        return StyledLine.of(
                ofColumn ? cell.columnName() : Integer.toString(cell.row() + 1), pointed ? Style.STRONG : Style.MUTED);
    }

    /** The place of a tile's owner among the seats' colours, of which the first is black. */
    private OptionalInt colourOf(Tile tile) {
        return tile.seat().stream()
                .map(seat -> seat == board.darkSeat() ? 0 : seat < board.darkSeat() ? seat + 1 : seat)
                .findFirst();
    }

    private Rect signPlace(Rect tile) {
        return new Rect(tile.x() + (tile.width() - signWidth) / 2, tile.y() + (tile.height() - 1) / 2, signWidth, 1);
    }

    private void drawTile(
            Canvas canvas, Rect place, Cell cell, Function<Tile, String> spelling, Optional<BoardMarks> marks) {
        Tile tile = board.at(cell);
        Rect sign = signPlace(place);
        boolean pointed = marks.flatMap(BoardMarks::cursor).equals(Optional.of(cell));
        boolean chosen =
                marks.filter(present -> present.chosen().contains(cell)).isPresent();
        String brackets = chosen ? "{}" : pointed ? "[]" : bracketsOf(cell, tile, marks);
        canvas.write(
                sign.x() - 1,
                sign.y(),
                StyledLine.of(brackets.substring(0, 1), Style.WARNING)
                        .then(sign(tile, spelling.apply(tile)).padded(signWidth))
                        .then(brackets.substring(1), Style.WARNING));
        canvas.setLook(place, new CellLook(tile.tint(), OptionalInt.empty(), false));
        canvas.setLook(sign, new CellLook(tile.tint(), colourOf(tile), false));
        if (pointed) {
            canvas.highlight(new Rect(sign.x() - 1, sign.y(), 1, 1));
            canvas.highlight(new Rect(sign.right(), sign.y(), 1, 1));
        }
    }

    private static String bracketsOf(Cell cell, Tile tile, Optional<BoardMarks> marks) {
        if (marks.flatMap(BoardMarks::origin).equals(Optional.of(cell))) {
            return "<>";
        }
        if (marks.filter(present -> present.legal().contains(cell)).isPresent()) {
            return "()";
        }
        return switch (tile.tint()) {
            case LAST_MOVE -> " '";
            case DANGER -> " !";
            case GROUND, SHADED, NONE -> "  ";
        };
    }
}
