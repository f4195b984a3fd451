package dev.stoa.ui.layout;

import dev.stoa.api.view.Split;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Stacks views. Each first gets the least that it needs; then those of weight 0 what they like; then weights count. */
record RowLayout(ViewLayout views) {
    LayoutBlock of(Split split, int width, int height) {
        List<View> parts = MeterLayout.aligned(split.parts());
        boolean weighted = split.weights().stream().anyMatch(weight -> weight > 0);
        return (weighted || height <= 0 ? Optional.<LayoutBlock>empty() : ifAllFit(parts, width, height))
                .orElseGet(() -> shared(parts, split.weights(), width, height));
    }

    /** The usual case, in which each part is laid out only once. Sharing takes two or three times, and that multiplies with each level of nesting. */
    private Optional<LayoutBlock> ifAllFit(List<View> parts, int width, int height) {
        List<LayoutBlock> blocks = new ArrayList<>();
        int[] sizes = new int[parts.size()];
        int left = height;
        int least = 0;
        for (int i = 0; i < sizes.length; i++) {
            LayoutBlock block = part(parts, i, width, left);
            if (block.grows() || block.height() > left) {
                return Optional.empty();
            }
            blocks.add(block);
            sizes[i] = block.height();
            left -= block.height();
            least += block.least();
        }
        return Optional.of(stacked(blocks, sizes, least, height));
    }

    private LayoutBlock shared(List<View> parts, List<Integer> givenWeights, int width, int height) {
        int count = parts.size();
        List<LayoutBlock> smallest = IntStream.range(0, count)
                .mapToObj(i -> part(parts, i, width, 0))
                .toList();
        int[] sizes = smallest.stream().mapToInt(LayoutBlock::least).toArray();
        int least = IntStream.of(sizes).sum();
        int spare = Math.max(0, height - least);
        List<Integer> weights = new ArrayList<>(givenWeights);
        boolean weighted = weights.stream().anyMatch(weight -> weight > 0);
        Map<Integer, LayoutBlock> settled = new HashMap<>();
        for (int i = 0; i < count; i++) {
            if (weights.get(i) == 0 && spare > 0) {
                LayoutBlock liked = part(parts, i, width, sizes[i] + spare);
                int more = Math.max(0, Math.min(spare, liked.height() - sizes[i]));
                sizes[i] += more;
                spare -= more;
                weights.set(i, liked.grows() && !weighted ? 1 : 0);
                if (!liked.grows() && liked.height() == sizes[i]) {
                    settled.put(i, liked);
                }
            }
        }
        WeightedShares.handOut(sizes, weights, spare);
        List<LayoutBlock> blocks = IntStream.range(0, count)
                .mapToObj(i -> settled.computeIfAbsent(i, any -> part(parts, i, width, sizes[i])))
                .toList();
        return stacked(blocks, sizes, least, height);
    }

    private static LayoutBlock stacked(List<LayoutBlock> blocks, int[] sizes, int least, int height) {
        return new LayoutBlock(
                blocks.stream().mapToInt(LayoutBlock::width).max().orElse(0),
                blocks.stream().mapToInt(LayoutBlock::height).sum(),
                least,
                blocks.stream().anyMatch(LayoutBlock::grows),
                least <= height && blocks.stream().allMatch(LayoutBlock::whole),
                blocks.isEmpty() ? List.of() : blocks.get(0).headings(),
                (canvas, area) -> paint(canvas, area, blocks, sizes));
    }

    private LayoutBlock part(List<View> parts, int index, int width, int height) {
        View view = parts.get(index);
        return index == 0 ? views.withoutHeadings(view, width, height) : views.withHeadings(view, width, height);
    }

    /** The area may be lower than the room was, if the blocks do not need it all; the last takes what is left. */
    private static void paint(Canvas canvas, Rect area, List<LayoutBlock> blocks, int[] sizes) {
        int excess = IntStream.of(sizes).sum() - area.height();
        int y = 0;
        for (int i = 0; i < sizes.length; i++) {
            LayoutBlock block = blocks.get(i);
            int givenUp = Math.max(0, Math.min(excess, sizes[i] - block.height()));
            int rows = i == sizes.length - 1 ? area.height() : sizes[i] - givenUp;
            block.paint(canvas, area.rows(y, rows));
            excess -= givenUp;
            y += rows;
        }
    }
}
