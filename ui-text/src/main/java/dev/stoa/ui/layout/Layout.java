package dev.stoa.ui.layout;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.text.Line;
import dev.stoa.ui.text.Wrap;
import java.util.List;
import java.util.function.Function;

/** Turns a view into a block. */
public final class Layout {
    private Layout() {}

    /** Lays a view out under a divider that the caller draws, and that can take its headings. */
    public static Block underDivider(View view, int width, int height) {
        if (view instanceof Text text) {
            List<Line> lines = Wrap.lines(text, width - Block.MARGINS);
            return Block.ofLines(lines, width, height);
        } else if (view instanceof Table table) {
            return Tables.of(table, width, height);
        } else if (view instanceof Meter meter) {
            return Block.ofLines(List.of(Meters.line(meter, width - Block.MARGINS)), width, height);
        } else if (view instanceof Grid grid) {
            return Grids.of(grid, width, height);
        } else if (view instanceof Chart chart) {
            return Charts.of(chart, width, height);
        } else if (view instanceof Panel panel) {
            return of(panel.body(), width, height).headed(new Block.Heading(panel.title(), 0, width));
        } else if (view instanceof Split split) {
            return split.axis() == Split.Axis.ROWS ? Rows.of(split, width, height) : Columns.of(split, width, height);
        }
        return firstFit((FirstFit) view, choice -> underDivider(choice, width, height));
    }

    /** Lays a view out on its own: its headings, if it has any, take a row. */
    public static Block of(View view, int width, int height) {
        if (view instanceof FirstFit fit) {
            return firstFit(fit, choice -> of(choice, width, height));
        }
        return underDivider(view, width, startsWithPanel(view) ? height - 1 : height)
                .ruled();
    }

    private static Block firstFit(FirstFit fit, Function<View, Block> layout) {
        int last = fit.choices().size() - 1;
        for (View choice : fit.choices().subList(0, last)) {
            Block block = layout.apply(choice);
            if (block.whole()) {
                return block;
            }
        }
        return layout.apply(fit.choices().get(last));
    }

    private static boolean startsWithPanel(View view) {
        if (view instanceof Split split) {
            int atTop = split.axis() == Split.Axis.ROWS ? 1 : split.parts().size();
            return split.parts().stream().limit(atTop).anyMatch(Layout::startsWithPanel);
        }
        if (view instanceof FirstFit fit) {
            return fit.choices().stream().anyMatch(Layout::startsWithPanel);
        }
        return view instanceof Panel;
    }
}
