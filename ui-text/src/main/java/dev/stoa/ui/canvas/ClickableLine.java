package dev.stoa.ui.canvas;

import dev.stoa.api.view.Style;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import java.util.ArrayList;
import java.util.List;

/** A line of text, some parts of which stand for a key. */
public record ClickableLine(StyledLine text, List<Button> buttons) {
    public static final ClickableLine EMPTY = of(StyledLine.EMPTY);

    /** So many cells, from a column of the line on. */
    public record Button(int column, int cells, Key key) {}

    public static ClickableLine of(StyledLine text) {
        return new ClickableLine(text, List.of());
    }

    /** Draws a button of one cell, such as the mark of more to scroll to. */
    public static void drawSign(Canvas canvas, int x, int y, String sign, Key key) {
        EMPTY.then(StyledLine.of(sign, Style.INFO), key).draw(canvas, new Rect(x, y, 1, 1));
    }

    public int width() {
        return text.width();
    }

    public ClickableLine then(String words, Style style) {
        return new ClickableLine(text.then(words, style), buttons);
    }

    public ClickableLine then(StyledLine words, Key key) {
        List<Button> more = new ArrayList<>(buttons);
        more.add(new Button(width(), words.width(), key));
        return new ClickableLine(text.then(words), more);
    }

    /** Writes on the first row of an area, and shortens what is too long. */
    public void draw(Canvas canvas, Rect area) {
        canvas.write(area, 0, text);
        for (Button button : buttons) {
            canvas.mouse().onClick(area.rows(0, 1).columns(button.column(), button.cells()), button.key());
        }
    }
}
