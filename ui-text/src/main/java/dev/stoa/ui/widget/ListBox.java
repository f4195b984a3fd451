package dev.stoa.ui.widget;

import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import java.util.List;

/** A list with a cursor, which scrolls to keep the cursor in sight. Only the rows in sight are drawn. */
public final class ListBox {
    private static final int GAP = 2;
    /** Cells that a label keeps however long its note is. */
    private static final int SHORTEST_LABEL = 10;

    private List<ListItem> items = List.of();
    private int cursor;
    private int top;
    /** The index after the last item that was drawn. */
    private int bottom;

    private int page = 1;
    private int indent;
    private int labelColumn;
    private int noteColumn;
    private int widestNote;
    private int widestLabel;

    /** Takes new items; the cursor stays where it is, if it can. */
    public void show(List<ListItem> shown) {
        items = shown;
        indent = 2;
        labelColumn = 0;
        noteColumn = 0;
        widestNote = 0;
        widestLabel = 0;
        for (ListItem item : shown) {
            int label = StyledLine.of(item.label(), Style.PLAIN).width();
            int note = item.noteLine(true).width();
            indent = item.key() == ListItem.NO_KEY ? indent : 4;
            widestLabel = Math.max(widestLabel, label);
            widestNote = Math.max(widestNote, note);
            labelColumn = Math.max(labelColumn, note > 0 ? label : 0);
            noteColumn = Math.max(noteColumn, item.enabled() ? note : 0);
        }
        point(cursor);
    }

    public int cursor() {
        return cursor;
    }

    public void point(int index) {
        cursor = Math.max(0, Math.min(index, items.size() - 1));
    }

    /** The columns that show every label and every note, margins included. */
    public int width() {
        return 2 + indent + Math.max(widestLabel, labelColumn + GAP + widestNote);
    }

    public int height() {
        return rows(0, items.size());
    }

    /** Moves the cursor if the key is one that does, and tells whether it was. */
    public boolean move(Key key) {
        int count = Math.max(1, items.size());
        switch (key.type()) {
            case UP -> point(Math.floorMod(cursor - 1, count));
            case DOWN -> point((cursor + 1) % count);
            case PAGE_UP -> point(cursor - page);
            case PAGE_DOWN -> point(cursor + page);
            case WHEEL_UP -> point(cursor - 1);
            case WHEEL_DOWN -> point(cursor + 1);
            case POINT -> point(key.item());
            case HOME -> point(0);
            case END -> point(count - 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Tells whether the key chooses an item, by Enter or by its shortcut; the cursor is then on that item. */
    public boolean chooses(Key key) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).key() != ListItem.NO_KEY && key.is(items.get(i).key())) {
                cursor = i;
                return true;
            }
        }
        return key.is(Key.Type.ENTER) && !items.isEmpty();
    }

    public boolean hasShortcut(char letter) {
        return items.stream().anyMatch(item -> item.key() == letter);
    }

    public void draw(Canvas canvas, Rect area) {
        canvas.mouse().onWheel(area, Key.pointAt(cursor - 1), Key.pointAt(cursor + 1));
        page = Math.max(1, area.height() - 1);
        scroll(area.height());
        int y = 0;
        int next = top;
        for (; next < items.size() && y + items.get(next).height() <= area.height(); next++) {
            drawItem(canvas, area.inset(1, 0).below(y), next);
            y += items.get(next).height();
        }
        bottom = next;
        if (top > 0) {
            ClickableLine.drawSign(canvas, area.right() - 1, area.y(), "▴", Key.pointAt(top - 1));
        }
        if (next < items.size()) {
            ClickableLine.drawSign(canvas, area.right() - 1, area.bottom() - 1, "▾", Key.pointAt(next));
        }
    }

    /** The keys and labels of the enabled items that were below the last drawing, as many as fit some columns. */
    public ClickableLine shortcutsBelow(int width) {
        ClickableLine line = ClickableLine.EMPTY;
        for (ListItem item : items.subList(Math.min(bottom, items.size()), items.size())) {
            StyledLine words = StyledLine.of(item.key() + " ", Style.INFO).then(item.label(), Style.PLAIN);
            if (item.enabled() && item.key() != ListItem.NO_KEY && line.width() + GAP + words.width() <= width) {
                line = line.then(line.width() == 0 ? "" : " ".repeat(GAP), Style.PLAIN)
                        .then(words, Key.of(item.key()));
            }
        }
        return line;
    }

    /** A click first chooses an item, and only then is a key. */
    private Key clickOn(int index, Key.Type whenChosen) {
        return index == cursor ? Key.of(whenChosen) : Key.pointAt(index);
    }

    private void scroll(int height) {
        top = Math.max(cursor - height, Math.min(top, cursor));
        while (top < cursor && rows(top, cursor + 1) > height) {
            top++;
        }
        while (top > 0 && items.size() - top < height && rows(top - 1, items.size()) <= height) {
            top--;
        }
    }

    private int rows(int from, int to) {
        int rows = 0;
        for (ListItem item : items.subList(from, to)) {
            rows += item.height();
        }
        return rows;
    }

    private void drawItem(Canvas canvas, Rect area, int index) {
        ListItem item = items.get(index);
        boolean pointed = index == cursor;
        int room = area.width() - indent;
        StyledLine note = item.noteLine(pointed);
        canvas.mouse().onClick(area.rows(0, item.height()), clickOn(index, item.confirmKey()));
        int forLabels = Math.max(SHORTEST_LABEL, room - GAP - noteColumn);
        int forThisLabel =
                item.enabled() && note.width() > 0 ? Math.max(SHORTEST_LABEL, room - GAP - note.width()) : room;
        StyledLine label = item.labelLine(pointed).cut(forThisLabel);
        StyledLine line = StyledLine.of(pointed ? "▸ " : "  ", Style.STRONG)
                .then(indent > 2 ? item.key() + " " : "", item.enabled() ? Style.INFO : Style.MUTED)
                .then(label);
        if (note.width() > 0 && line.width() + GAP < area.width()) {
            int column = Math.min(labelColumn, forLabels);
            // The reason why an item is disabled leaves the column rather than be cut.
            int start = item.enabled() ? column : Math.min(column, room - GAP - note.width());
            line = line.padded(Math.max(line.width(), indent + start)).then(" ".repeat(GAP), Style.PLAIN);
            if (item.steps()) {
                canvas.mouse().onClick(area.rows(0, 1).columns(line.width() - 1, 3), clickOn(index, Key.Type.LEFT));
            }
            line = line.then(note);
        }
        canvas.write(area, 0, line);
        if (!item.caption().isEmpty()) {
            canvas.write(area.columns(indent + 2, room), 1, StyledLine.of(item.caption(), Style.MUTED));
        }
        if (pointed) {
            canvas.highlight(area.rows(0, 1).columns(indent, label.width()));
        }
    }
}
