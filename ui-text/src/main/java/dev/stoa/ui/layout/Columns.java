package dev.stoa.ui.layout;

import dev.stoa.api.view.Split;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import java.util.ArrayList;
import java.util.List;

/** Sets views side by side, with a line between each two. */
final class Columns {
    /** Cells that a column keeps however much its neighbours would like. */
    private static final int NARROWEST = 12;

    private Columns() {}

    static Block of(Split split, int width, int height) {
        int[] sizes = widths(split, width, height);
        List<Block> blocks = new ArrayList<>();
        List<Block.Heading> headings = new ArrayList<>();
        int x = 0;
        for (int i = 0; i < sizes.length; i++) {
            Block block = Layout.underDivider(split.parts().get(i), sizes[i], height);
            for (Block.Heading heading : block.headings()) {
                headings.add(new Block.Heading(heading.title(), x + heading.offset(), heading.width()));
            }
            blocks.add(block);
            x += sizes[i] + 1;
        }
        return new Block(
                blocks.stream().mapToInt(Block::width).sum() + Math.max(0, sizes.length - 1),
                blocks.stream().mapToInt(Block::height).max().orElse(0),
                blocks.stream().mapToInt(Block::least).max().orElse(0),
                blocks.stream().anyMatch(Block::grows),
                blocks.stream().allMatch(Block::whole),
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
                int liked =
                        Layout.underDivider(split.parts().get(i), room, height).width();
                sizes[i] = Math.max(0, Math.min(room, liked));
                spare -= sizes[i];
                waiting--;
            }
        }
        if (waiting == 0 && count > 0) {
            sizes[count - 1] += Math.max(0, spare);
        }
        Shares.handOut(sizes, split.weights(), spare);
        return sizes;
    }

    private static void paint(Canvas canvas, Area area, List<Block> blocks, int[] sizes) {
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
