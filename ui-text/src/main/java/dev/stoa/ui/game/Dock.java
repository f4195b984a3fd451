package dev.stoa.ui.game;

import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.layout.Block;
import dev.stoa.ui.layout.Layout;
import dev.stoa.ui.stage.ListBox;
import java.util.stream.Collectors;

/** What stands between a game's scene and its log: a list at the left and a view at the right. */
record Dock(String title, ListBox list, int listWidth, String detailTitle, View detail, int detailRows) {

    /** The rows that show all of both. */
    int rows() {
        return Math.max(list.height(), detailRows);
    }

    /** Draws the divider along the first row of the area, and the rest under it; tells whether all the view is seen. */
    boolean draw(Canvas canvas, Area area) {
        Area left = area.columns(0, listWidth);
        Area right = area.columns(listWidth + 1, area.width());
        canvas.lineAcross(area);
        canvas.lineDown(area.below(1).columns(listWidth, 1));
        list.draw(canvas, Frame.divide(canvas, left, title));
        Block block = Layout.underDivider(detail, right.width(), right.height() - 1);
        String heading = block.headings().isEmpty()
                ? detailTitle
                : block.headings().stream().map(Block.Heading::title).collect(Collectors.joining(" · "));
        block.paint(canvas, Frame.divide(canvas, right, heading));
        return block.whole();
    }
}
