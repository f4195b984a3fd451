package dev.stoa.ui.game;

import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.layout.LayoutBlock;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.widget.ListBox;
import java.util.stream.Collectors;

/** What stands between a game's scene and its log: a list at the left and a view at the right. */
record ListDetailPane(String title, ListBox list, int listWidth, String detailTitle, View detail, int detailRows) {

    private static final String MORE = "Tab: more";

    /** The rows that show all of both. */
    int rows() {
        return Math.max(list.height(), detailRows);
    }

    ListDetailPane withDetail(String heading, View view) {
        return new ListDetailPane(title, list, listWidth, heading, view, detailRows);
    }

    /** Draws the divider along the first row of the area, and the rest under it. */
    void draw(Canvas canvas, Rect area) {
        Rect left = area.columns(0, listWidth);
        Rect right = area.columns(listWidth + 1, area.width());
        canvas.lineAcross(area);
        canvas.lineDown(area.below(1).columns(listWidth, 1));
        list.draw(canvas, Frame.divide(canvas, left, title));
        LayoutBlock block = ViewLayout.underDivider(detail, right.width(), right.height() - 1);
        String heading = block.headings().isEmpty()
                ? detailTitle
                : block.headings().stream().map(LayoutBlock.Heading::title).collect(Collectors.joining(" · "));
        Rect body = Frame.divide(canvas, right, block.whole() ? heading : "");
        block.paint(canvas, body);
        if (!block.whole()) {
            Frame.labelAndRemark(canvas, right, heading, MORE);
        }
    }
}
