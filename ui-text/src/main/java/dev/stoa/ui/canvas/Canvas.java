package dev.stoa.ui.canvas;

import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.View;
import dev.stoa.ui.text.AsciiSigns;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One frame while it is drawn. Lines are kept as directions, so that those which meet are joined. */
public final class Canvas {
    /** Stands in the second cell of a wide glyph. */
    public static final String COVERED = "";

    /** What a text field writes at its caret. It is drawn as {@code _}, and its invisible second character marks the place. */
    public static final String CARET = "_\u2063";

    private static final int ACROSS = 1;
    private static final int DOWN = 2;
    /** By the sum of the arms: up 1, down 2, left 4, right 8. */
    private static final List<String> JOINTS = List.of("││││─┘┐┤─└┌├─┴┬┼".split(""));

    /** A glyph with more marks than this is drawn bare, since marks can pile up over other rows. */
    private static final int LONGEST_GLYPH = 16;

    /** Shared, so that a frame allocates no string for most cells, and compares them by identity. */
    private static final String[] ASCII_GLYPHS =
            IntStream.range(0, 0x80).mapToObj(Character::toString).toArray(String[]::new);

    private final int width;
    private final int height;
    private final @Nullable String[] glyphs;
    private final Style[] styles;
    private final boolean[] highlights;
    private final CellLook[] looks;
    private final byte[] lines;
    private final MouseTargets mouse = new MouseTargets();
    private Optional<BoardMarks> marks = Optional.empty();
    private boolean marksClaimed;
    private final Optional<AsciiSigns> ascii;
    private Optional<Rect> caret = Optional.empty();
    private Rect clip;

    public Canvas(int width, int height) {
        this(width, height, Optional.empty());
    }

    /** With {@code ascii}, it is for a terminal that has no other characters. */
    public Canvas(int width, int height, Optional<AsciiSigns> ascii) {
        this.ascii = ascii;
        this.width = width;
        this.height = height;
        this.glyphs = new String[width * height];
        this.styles = new Style[width * height];
        this.highlights = new boolean[width * height];
        this.lines = new byte[width * height];
        this.looks = new CellLook[width * height];
        this.clip = area();
        Arrays.fill(looks, CellLook.BARE);
        Arrays.fill(styles, Style.PLAIN);
    }

    public Rect area() {
        return new Rect(0, 0, width, height);
    }

    public MouseTargets mouse() {
        return mouse;
    }

    /** The cell of a text field's caret, if one is in sight. */
    public Optional<Rect> caret() {
        return caret;
    }

    /** How to write the signs of one board or grid, so that different ones stay different. */
    public Function<Tile, String> spelling(Supplier<List<Tile>> tiles) {
        return ascii.map(signs -> signs.spell(tiles.get()))
                .orElse(tile -> tile.sign().text());
    }

    /** The same picture, to be drawn over. */
    public Canvas copy() {
        Canvas copy = new Canvas(width, height, ascii);
        copy.caret = caret;
        System.arraycopy(glyphs, 0, copy.glyphs, 0, glyphs.length);
        System.arraycopy(styles, 0, copy.styles, 0, styles.length);
        System.arraycopy(highlights, 0, copy.highlights, 0, highlights.length);
        System.arraycopy(looks, 0, copy.looks, 0, looks.length);
        System.arraycopy(lines, 0, copy.lines, 0, lines.length);
        return copy;
    }

    /** Draws with everything outside an area protected. */
    public void within(Rect area, Runnable drawing) {
        Rect outer = clip;
        clip = outer.overlap(area);
        drawing.run();
        clip = outer;
    }

    /** Draws with marks on offer to the cards and to the first board or grid among what is drawn. */
    public void withMarks(Optional<BoardMarks> offered, Runnable drawing) {
        marks = offered;
        marksClaimed = false;
        drawing.run();
        marks = Optional.empty();
    }

    public Optional<BoardMarks> marks() {
        return marks;
    }

    public Optional<BoardMarks> claimMarks(View.Kind kind) {
        Optional<BoardMarks> claimed = marks.filter(
                offered -> !marksClaimed && offered.surface().kind().equals(Optional.of(kind)));
        marksClaimed |= claimed.isPresent();
        return claimed;
    }

    /** Whether a row can be drawn on; long views skip the others. */
    public boolean shows(int y) {
        return y >= clip.y() && y < clip.bottom();
    }

    /** Writes on one row of an area, and shortens what is too long. */
    public void write(Rect area, int row, StyledLine line) {
        if (row < area.height() && shows(area.y() + row)) {
            write(area.x(), area.y() + row, line.cut(area.width()));
        }
    }

    public void write(Rect area, List<StyledLine> rows) {
        for (int row = 0; row < Math.min(rows.size(), area.height()); row++) {
            write(area, row, rows.get(row));
        }
    }

    public void write(int x, int y, StyledLine line) {
        int column = x;
        for (Span span : line.spans()) {
            String text = span.text();
            for (int start = 0; start < text.length() && column < clip.right(); ) {
                int end = TextWidth.glyphEnd(text, start);
                int cells = TextWidth.glyphWidth(text, start, end);
                if (cells > 0 && clip.contains(column, y) && clip.contains(column + cells - 1, y)) {
                    int kept = end - start > LONGEST_GLYPH ? text.offsetByCodePoints(start, 1) : end;
                    if (text.startsWith(CARET, start)) {
                        caret = Optional.of(new Rect(column, y, 1, 1));
                        kept = start + 1;
                    }
                    put(y * width + column, glyphOf(text, start, kept), cells, span.style());
                }
                column += cells;
                start = end;
            }
        }
    }

    private static String glyphOf(String text, int start, int end) {
        return end == start + 1 && text.charAt(start) < ASCII_GLYPHS.length
                ? ASCII_GLYPHS[text.charAt(start)]
                : text.substring(start, end);
    }

    /** Draws a level line along the first row of an area. */
    public void lineAcross(Rect area) {
        mark(area.rows(0, 1), ACROSS);
    }

    /** Draws an upright line down the first column of an area. */
    public void lineDown(Rect area) {
        mark(area.columns(0, 1), DOWN);
    }

    /** Swaps the foreground and background colours. */
    public void highlight(Rect area) {
        Rect shown = area.overlap(clip);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            Arrays.fill(highlights, y * width + shown.x(), y * width + shown.x() + shown.width(), true);
        }
    }

    /** Changes the look of what is written by now. */
    public void setLook(Rect area, CellLook look) {
        Rect shown = area.overlap(clip);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            Arrays.fill(looks, y * width + shown.x(), y * width + shown.right(), look);
        }
    }

    /** Puts one narrow glyph in every cell of an area. */
    public void cover(Rect area, String glyph, Style style) {
        Rect shown = area.overlap(clip);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            for (int at = y * width + shown.x(); at < y * width + shown.right(); at++) {
                put(at, glyph, 1, style);
            }
        }
    }

    public void clear(Rect area) {
        Rect shown = area.overlap(clip);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            for (int at = y * width + shown.x(); at < y * width + shown.right(); at++) {
                erase(at);
            }
        }
    }

    /** Fades all that is drawn so far, for a box to float over. Its lines no longer join new ones, nor does it take clicks. */
    public void fade() {
        mouse.clear();
        caret = Optional.empty();
        for (int at = 0; at < glyphs.length; at++) {
            glyphs[at] = glyph(at % width, at / width);
        }
        Arrays.fill(lines, (byte) 0);
        Arrays.fill(styles, Style.MUTED);
        Arrays.fill(highlights, false);
        Arrays.fill(looks, CellLook.BARE);
    }

    public String glyph(int x, int y) {
        String glyph = glyphs[y * width + x];
        if (glyph != null) {
            return glyph;
        }
        if (lines[y * width + x] == 0) {
            return " ";
        }
        int arms =
                arm(x, y - 1, DOWN) + 2 * arm(x, y + 1, DOWN) + 4 * arm(x - 1, y, ACROSS) + 8 * arm(x + 1, y, ACROSS);
        return arms == 0 && arm(x, y, DOWN) == 0 ? "─" : JOINTS.get(arms);
    }

    public Style style(int x, int y) {
        int at = y * width + x;
        return glyphs[at] == null && lines[at] != 0 ? Style.MUTED : styles[at];
    }

    public boolean highlighted(int x, int y) {
        return highlights[y * width + x];
    }

    public CellLook look(int x, int y) {
        return looks[y * width + x];
    }

    /** Whether a cell is drawn with the same colours and attributes as one of another canvas, or of this one. */
    public boolean sameLook(int x, int y, Canvas other, int otherX) {
        return style(x, y) == other.style(otherX, y)
                && highlighted(x, y) == other.highlighted(otherX, y)
                && Objects.equals(look(x, y), other.look(otherX, y));
    }

    /** Whether a row looks the same on another canvas of this size. */
    public boolean sameRow(Canvas other, int y) {
        for (int x = 0; x < width; x++) {
            if (!glyph(x, y).equals(other.glyph(x, y)) || !sameLook(x, y, other, x)) {
                return false;
            }
        }
        return true;
    }

    private int arm(int x, int y, int direction) {
        boolean onCanvas = x >= 0 && x < width && y >= 0 && y < height;
        return onCanvas && (lines[y * width + x] & direction) != 0 ? 1 : 0;
    }

    private void mark(Rect area, int direction) {
        Rect shown = area.overlap(clip);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            for (int x = shown.x(); x < shown.right(); x++) {
                lines[y * width + x] |= (byte) direction;
            }
        }
    }

    private void put(int at, String glyph, int cells, Style style) {
        for (int i = 0; i < cells; i++) {
            erase(at + i);
        }
        for (int i = 0; i < cells; i++) {
            glyphs[at + i] = i == 0 ? glyph : COVERED;
            styles[at + i] = style;
        }
    }

    /** Empties a cell, and with it the other half of a wide glyph. */
    private void erase(int at) {
        if (isCovered(at)) {
            glyphs[at - 1] = null;
        } else if (at + 1 < glyphs.length && isCovered(at + 1)) {
            glyphs[at + 1] = null;
        }
        glyphs[at] = null;
        styles[at] = Style.PLAIN;
        highlights[at] = false;
        looks[at] = CellLook.BARE;
    }

    private boolean isCovered(int at) {
        String glyph = glyphs[at];
        return glyph != null && glyph.isEmpty();
    }
}
