package dev.stoa.ui.layout;

import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sets views side by side, with a line between each two unless one is a picture. */
record ColumnLayout(ViewLayout views) {
    /** Cells that a column keeps however much its neighbours would like. */
    private static final int NARROWEST = 12;

    LayoutBlock of(Split split, int width, int height) {
        int[] sizes = widths(split, width, height);
        List<LayoutBlock> blocks = new ArrayList<>();
        List<LayoutBlock.Heading> headings = new ArrayList<>();
        int x = 0;
        for (int i = 0; i < sizes.length; i++) {
            LayoutBlock block = views.withoutHeadings(split.parts().get(i), sizes[i], height);
            for (LayoutBlock.Heading heading : block.headings()) {
                headings.add(new LayoutBlock.Heading(heading.title(), x + heading.offset(), heading.width()));
            }
            blocks.add(block);
            x += sizes[i] + gapAfter(split, i);
        }
        return new LayoutBlock(
                blocks.stream().mapToInt(LayoutBlock::width).sum() + gaps(split),
                blocks.stream().mapToInt(LayoutBlock::height).max().orElse(0),
                blocks.stream().mapToInt(LayoutBlock::least).max().orElse(0),
                blocks.stream().anyMatch(LayoutBlock::grows),
                blocks.stream().allMatch(LayoutBlock::whole),
                headings,
                (canvas, area) -> paint(canvas, area, split, blocks, sizes));
    }

    private int[] widths(Split split, int width, int height) {
        int count = split.parts().size();
        int[] sizes = new int[count];
        int spare = width - gaps(split);
        int waiting = count;
        for (int i = 0; i < count; i++) {
            if (split.weights().get(i) == 0) {
                int room = Math.max(spare / waiting, spare - (waiting - 1) * NARROWEST);
                int liked = views.withoutHeadings(split.parts().get(i), room, height)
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

    private static void paint(Canvas canvas, Rect area, Split split, List<LayoutBlock> blocks, int[] sizes) {
        int tallest = blocks.stream()
                .mapToInt(block -> block.grows() ? area.height() : block.height())
                .max()
                .orElse(0);
        int x = 0;
        for (int i = 0; i < sizes.length; i++) {
            // A picture stays level with what it stands beside.
            Rect rows = split.parts().get(i) instanceof Picture ? area.rows(0, tallest) : area;
            blocks.get(i).paint(canvas, rows.columns(x, sizes[i]));
            canvas.lineDown(area.columns(x + sizes[i], gapAfter(split, i)));
            x += sizes[i] + gapAfter(split, i);
        }
    }

    private static int gaps(Split split) {
        return IntStream.range(0, split.parts().size())
                .map(i -> gapAfter(split, i))
                .sum();
    }

    /** The columns for the line after a part. */
    private static int gapAfter(Split split, int index) {
        List<View> parts = split.parts();
        return index + 1 == parts.size()
                        || parts.get(index) instanceof Picture
                        || parts.get(index + 1) instanceof Picture
                ? 0
                : 1;
    }
}
