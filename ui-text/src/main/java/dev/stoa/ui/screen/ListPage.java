package dev.stoa.ui.screen;

import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.WordWrap;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;

/** The layout that the screens outside a game share: a list, and under it some words on the chosen item. */
final class ListPage {
    private ListPage() {}

    /** The words get {@code rows} rows, or up to half of the area if they need more. */
    static void draw(Canvas canvas, Rect area, ListBox list, String title, Text words, int rows) {
        List<StyledLine> lines = WordWrap.lines(words, area.width() - 2);
        int above = area.height() - Math.max(rows, Math.min(lines.size(), area.height() / 2)) - 1;
        int margin = list.height() < above ? 1 : 0;
        list.draw(canvas, area.rows(margin, above - margin));
        canvas.write(Frame.divide(canvas, area.below(above), title).inset(1, 0), lines);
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
