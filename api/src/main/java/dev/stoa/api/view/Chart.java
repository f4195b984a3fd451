package dev.stoa.api.view;

import java.util.List;

/**
 * Amounts over time, drawn from zero in whatever room there is.
 *
 * @param series the lines, whose points are evenly spaced
 * @param from the label at the first point, such as {@code round 0}
 * @param to the label at the last point
 * @param description the chart in words, for players who cannot see it
 */
public record Chart(List<Series> series, String from, String to, String description) implements View {
    /**
     * Copies the list.
     *
     * @param series the lines, whose points are evenly spaced
     * @param from the label at the first point, such as {@code round 0}
     * @param to the label at the last point
     * @param description the chart in words, for players who cannot see it
     */
    public Chart {
        series = List.copyOf(series);
    }

    /**
     * One line of a chart.
     *
     * @param name what it counts
     * @param mark the character and style that its points are drawn with
     * @param points the amounts
     */
    public record Series(String name, Span mark, List<Long> points) {
        /**
         * Copies the list.
         *
         * @param name what it counts
         * @param mark the character and style that its points are drawn with
         * @param points the amounts
         */
        public Series {
            points = List.copyOf(points);
        }
    }
}
