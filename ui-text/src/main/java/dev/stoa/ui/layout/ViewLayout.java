package dev.stoa.ui.layout;

import dev.stoa.api.view.Board;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.text.WordWrap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Turns a view into a block. One instance serves one layout, and caches its blocks: splits try their parts at several sizes, and the choices of a
 * {@link FirstFit} often share parts.
 */
public final class ViewLayout {
    private static final int ANY_HEIGHT = Integer.MAX_VALUE;

    private record Room(int width, int height) {}

    private final IdentityHashMap<View, Map<Room, LayoutBlock>> cache = new IdentityHashMap<>();

    private ViewLayout() {}

    /** Lays a view out on its own: its headings, if it has any, take a row. */
    public static LayoutBlock of(View view, int width, int height) {
        return new ViewLayout().withHeadings(view, width, height);
    }

    /** Lays a view out under a divider that the caller draws, and that can take its headings. */
    public static LayoutBlock underDivider(View view, int width, int height) {
        return new ViewLayout().withoutHeadings(view, width, height);
    }

    LayoutBlock withHeadings(View view, int width, int height) {
        if (view instanceof FirstFit fit) {
            return firstFit(fit, choice -> withHeadings(choice, width, height));
        }
        return withoutHeadings(view, width, startsWithPanel(view) ? height - 1 : height)
                .ruled();
    }

    /** Text and tables have the same lines at any height, so they are cached by their width alone. */
    LayoutBlock withoutHeadings(View view, int width, int height) {
        boolean fixedLines = view instanceof Text || view instanceof Table;
        Room room = new Room(width, fixedLines ? ANY_HEIGHT : height);
        LayoutBlock block = cache.computeIfAbsent(view, any -> new HashMap<>())
                .computeIfAbsent(room, any -> layOut(view, width, room.height()));
        return fixedLines && block.height() > height ? block.cutShort() : block;
    }

    private LayoutBlock layOut(View view, int width, int height) {
        int textWidth = width - LayoutBlock.MARGINS;
        return switch (view.kind()) {
            case TEXT -> LayoutBlock.ofLines(WordWrap.lines((Text) view, textWidth), width, height);
            case TABLE -> TableLayout.of((Table) view, width, height);
            case METER -> LayoutBlock.ofLines(List.of(MeterLayout.line((Meter) view, textWidth)), width, height);
            case GRID -> GridLayout.of((Grid) view, width, height);
            case BOARD -> BoardLayout.of((Board) view, width, height);
            case CARD_ROW -> CardRowLayout.of((CardRow) view, width, height);
            case CHART -> ChartLayout.of((Chart) view, width, height);
            case PICTURE -> PictureLayout.of((Picture) view, width, height);
            case PANEL -> panel((Panel) view, width, height);
            case SPLIT -> split((Split) view, width, height);
            case FIRST_FIT -> firstFit((FirstFit) view, choice -> withoutHeadings(choice, width, height));
        };
    }

    private LayoutBlock panel(Panel panel, int width, int height) {
        return withHeadings(panel.body(), width, height).headed(new LayoutBlock.Heading(panel.title(), 0, width));
    }

    private LayoutBlock split(Split split, int width, int height) {
        return split.axis() == Split.Axis.ROWS
                ? new RowLayout(this).of(split, width, height)
                : new ColumnLayout(this).of(split, width, height);
    }

    private static LayoutBlock firstFit(FirstFit fit, Function<View, LayoutBlock> layout) {
        int last = fit.choices().size() - 1;
        for (View choice : fit.choices().subList(0, last)) {
            LayoutBlock block = layout.apply(choice);
            if (block.whole()) {
                return block;
            }
        }
        return layout.apply(fit.choices().get(last));
    }

    private static boolean startsWithPanel(View view) {
        if (view instanceof Split split) {
            int atTop = split.axis() == Split.Axis.ROWS ? 1 : split.parts().size();
            return split.parts().stream().limit(atTop).anyMatch(ViewLayout::startsWithPanel);
        }
        if (view instanceof FirstFit fit) {
            return fit.choices().stream().anyMatch(ViewLayout::startsWithPanel);
        }
        return view instanceof Panel;
    }
}
