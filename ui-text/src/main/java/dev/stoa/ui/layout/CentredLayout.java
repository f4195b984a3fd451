package dev.stoa.ui.layout;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.View;

/** Sets a small view in the middle of spare rows. Panels and columns stay at the top, where their lines meet the frame. */
public final class CentredLayout {
    private CentredLayout() {}

    /** Makes a view's block so many rows high, unless it needs them all. A game with an empty scene leaves them to its log. */
    public static LayoutBlock of(View view, LayoutBlock block, int rows) {
        boolean empty = block.width() <= LayoutBlock.MARGINS;

        if (!block.whole() || block.grows() || block.height() >= rows || empty) {
            return block;
        }
        int margin = hasNoLines(view) ? (rows - block.height()) / 2 : 0;
        LayoutBlock.Painter painter = (canvas, area) -> block.paint(canvas, area.inset(0, margin));
        return new LayoutBlock(block.width(), rows, block.least(), false, true, block.headings(), painter);
    }

    private static boolean hasNoLines(View view) {
        if (view instanceof Split split) {
            return split.axis() == Split.Axis.ROWS && split.parts().stream().allMatch(CentredLayout::hasNoLines);
        }
        if (view instanceof FirstFit fit) {
            return fit.choices().stream().allMatch(CentredLayout::hasNoLines);
        }
        return !(view instanceof Panel);
    }
}
