package dev.stoa.ui.layout;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.text.StyledLine;
import java.util.List;

/** Plots a chart: the scale at the left, and under it one row for the two labels and the legend. */
final class ChartLayout {
    private static final int LEAST_ROWS = 4;
    private static final int LIKED_ROWS = 6;
    private static final int LEAST_COLUMNS = 16;
    private static final int LIKED_COLUMNS = 40;

    private ChartLayout() {}

    static LayoutBlock of(Chart chart, int width, int height) {
        boolean whole = width >= LEAST_COLUMNS && height >= LEAST_ROWS;
        return new LayoutBlock(
                LIKED_COLUMNS,
                Math.max(LEAST_ROWS, Math.min(height, LIKED_ROWS)),
                LEAST_ROWS,
                true,
                whole,
                List.of(),
                (canvas, area) -> paint(chart, canvas, area.inset(1, 0)));
    }

    private static void paint(Chart chart, Canvas canvas, Rect area) {
        long peak = Math.max(
                1,
                chart.series().stream()
                        .flatMap(series -> series.points().stream())
                        .max(Long::compare)
                        .orElse(1L));
        String top = NumberText.count(peak);
        Rect plot = area.columns(top.length() + 2, area.width()).rows(0, area.height() - 1);
        if (plot.width() < 2 || plot.height() < 1) {
            return;
        }
        for (int row = 0; row < plot.height(); row++) {
            String figure = row == 0 ? top : row == plot.height() - 1 ? "0" : "";
            String axis = " ".repeat(top.length() - figure.length()) + figure + (figure.isEmpty() ? " │" : " ┤");
            canvas.write(area, row, StyledLine.of(axis, Style.MUTED));
        }
        for (int x = 0; x < plot.width(); x++) {
            // Lines take turns at being on top, so that one which runs along another is still seen.
            for (int i = 0; i < chart.series().size(); i++) {
                plot(canvas, plot, chart.series().get((i + x) % chart.series().size()), x, peak);
            }
        }
        caption(chart, canvas, new Rect(plot.x(), plot.bottom(), plot.width(), 1));
    }

    private static void plot(Canvas canvas, Rect plot, Chart.Series series, int x, long peak) {
        List<Long> points = series.points();
        if (points.isEmpty() || (points.size() == 1 && x > 0)) {
            return;
        }
        double place = (double) x * (points.size() - 1) / (plot.width() - 1);
        int before = (int) place;
        double from = (double) points.get(before);
        double amount = from + (place - before) * (points.get(Math.min(before + 1, points.size() - 1)) - from);
        int rise = (int) Math.round(Math.max(0, amount) / peak * (plot.height() - 1));
        canvas.write(plot.x() + x, plot.bottom() - 1 - rise, mark(series));
    }

    private static void caption(Chart chart, Canvas canvas, Rect row) {
        StyledLine from = StyledLine.of(chart.from(), Style.MUTED).cut(row.width() / 2);
        StyledLine to = StyledLine.of(chart.to(), Style.MUTED).cut(row.width() / 2 - 1);
        StyledLine legend = StyledLine.EMPTY;
        for (Chart.Series series : chart.series()) {
            legend = legend.then(" ", Style.PLAIN).then(mark(series)).then(" " + series.name() + " ", Style.PLAIN);
        }
        if (legend.width() <= row.width() - from.width() - to.width()) {
            int centred = Math.min((row.width() - legend.width()) / 2, row.width() - to.width() - legend.width());
            from = from.padded(centred).then(legend);
        }
        canvas.write(row, 0, from.padded(row.width() - to.width()).then(to));
    }

    private static StyledLine mark(Chart.Series series) {
        return StyledLine.of(series.mark().text().strip(), series.mark().style())
                .cut(2);
    }
}
