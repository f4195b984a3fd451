package dev.stoa.api.view;

import java.util.List;
import java.util.Objects;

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
        Objects.requireNonNull(from, "a chart has a null first label");
        Objects.requireNonNull(to, "a chart has a null last label");
        Objects.requireNonNull(description, "a chart has a null description");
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
            Objects.requireNonNull(name, "a series has a null name");
            Objects.requireNonNull(mark, "a series has a null mark");
            points = List.copyOf(points);
        }
    }

    @Override
    public Kind kind() {
        return Kind.CHART;
    }
}
