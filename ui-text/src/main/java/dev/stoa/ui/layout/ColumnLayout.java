package dev.stoa.ui.layout;

import dev.stoa.api.view.Split;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import java.util.ArrayList;
import java.util.List;

/** Sets views side by side, with a line between each two. */
final class ColumnLayout {
    /** Cells that a column keeps however much its neighbours would like. */
    private static final int NARROWEST = 12;

    private ColumnLayout() {}

    static LayoutBlock of(Split split, int width, int height) {
        int[] sizes = widths(split, width, height);
        List<LayoutBlock> blocks = new ArrayList<>();
        List<LayoutBlock.Heading> headings = new ArrayList<>();
        int x = 0;
        for (int i = 0; i < sizes.length; i++) {
            LayoutBlock block = ViewLayout.underDivider(split.parts().get(i), sizes[i], height);
            for (LayoutBlock.Heading heading : block.headings()) {
                headings.add(new LayoutBlock.Heading(heading.title(), x + heading.offset(), heading.width()));
            }
            blocks.add(block);
            x += sizes[i] + 1;
        }
        return new LayoutBlock(
                blocks.stream().mapToInt(LayoutBlock::width).sum() + Math.max(0, sizes.length - 1),
                blocks.stream().mapToInt(LayoutBlock::height).max().orElse(0),
                blocks.stream().mapToInt(LayoutBlock::least).max().orElse(0),
                blocks.stream().anyMatch(LayoutBlock::grows),
                blocks.stream().allMatch(LayoutBlock::whole),
                headings,
                (canvas, area) -> paint(canvas, area, blocks, sizes));
    }

    private static int[] widths(Split split, int width, int height) {
        int count = split.parts().size();
        int[] sizes = new int[count];
        int spare = width - (count - 1);
        int waiting = count;
        for (int i = 0; i < count; i++) {
            if (split.weights().get(i) == 0) {
                int room = Math.max(spare / waiting, spare - (waiting - 1) * NARROWEST);
                int liked = ViewLayout.underDivider(split.parts().get(i), room, height)
                        .width();
                sizes[i] = Math.max(0, Math.min(room, liked));
                spare -= sizes[i];
                waiting--;
            }
        }
        if (waiting == 0 && count > 0) {
            sizes[count - 1] += Math.max(0, spare);
        }
        WeightedShares.handOut(sizes, split.weights(), spare);
        return sizes;
    }

    private static void paint(Canvas canvas, Rect area, List<LayoutBlock> blocks, int[] sizes) {
        int x = 0;
        for (int i = 0; i < sizes.length; i++) {
            if (i > 0) {
                canvas.lineDown(area.columns(x - 1, 1));
            }
            blocks.get(i).paint(canvas, area.columns(x, sizes[i]));
            x += sizes[i] + 1;
        }
    }
}
