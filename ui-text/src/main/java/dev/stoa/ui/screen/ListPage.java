package dev.stoa.ui.screen;

import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.LayoutBlock;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.WordWrap;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;

/** The layout that the screens outside a game share: a list, and under it some words on the chosen item. */
final class ListPage {
    /** In a window that is larger than this, a list and its picture stay together in the middle. */
    private static final int WIDEST = 98;

    private static final int TALLEST = 18;

    private ListPage() {}

    /** The words get {@code rows} rows, or up to half of the area if they need more. */
    static void draw(Canvas canvas, Rect area, ListBox list, String title, Text words, int rows) {
        drawList(canvas, drawWords(canvas, area, title, words, rows), list);
    }

    /** The picture stands beside the list, if both fit whole. */
    static void draw(Canvas canvas, Rect area, ListBox list, String title, Text words, int rows, Picture picture) {
        Rect free = drawWords(canvas, area, title, words, rows);
        Rect above = free.inset(
                Math.max(0, free.width() - Math.max(WIDEST, list.width())) / 2,
                Math.max(0, free.height() - Math.max(TALLEST, list.height() + 2)) / 2);
        int listWidth = Math.max(list.width(), above.width() / 3);
        Rect beside = above.columns(listWidth, above.width());
        LayoutBlock block = ViewLayout.of(picture, beside.width(), beside.height());
        drawList(canvas, block.whole() ? above.columns(0, listWidth) : above, list);
        if (block.whole()) {
            block.paint(canvas, beside);
        }
    }

    /** Returns the room that is left above them. */
    private static Rect drawWords(Canvas canvas, Rect area, String title, Text words, int rows) {
        List<StyledLine> lines = WordWrap.lines(words, area.width() - 2);
        int above = area.height() - Math.max(rows, Math.min(lines.size(), area.height() / 2)) - 1;
        canvas.write(Frame.divide(canvas, area.below(above), title).inset(1, 0), lines);
        return area.rows(0, above);
    }

    private static void drawList(Canvas canvas, Rect area, ListBox list) {
        list.draw(canvas, area.below(list.height() < area.height() ? 1 : 0));
    }

    /** Takes the keys that mean the same on every such screen. */
    static void press(ScreenStack screens, ListBox list, Key key) {
        if (key.leaves()) {
            screens.back();
        } else if (key.is('?')) {
            screens.open(HelpPages.ofMenus(screens));
        } else {
            list.move(key);
        }
    }
}
