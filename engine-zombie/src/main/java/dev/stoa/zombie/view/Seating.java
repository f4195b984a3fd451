package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds places for figures around an oval, clockwise from the top and evenly spaced. */
final class Seating {
    /** With fewer points, two neighbours in a ring of 64 to 90 can land on one cell. */
    private static final int STEPS = 720;

    private static final int ROOMIEST_PITCH = 4;
    /** An exponent below 1 pushes the oval out toward its corners, which makes room for more figures. */
    private static final double ROUNDNESS = 0.8;
    /** The oval within the square from -1 to 1: a point for each step, and the first again. */
    private static final List<Point> OVAL = IntStream.rangeClosed(0, STEPS)
            .mapToObj(step -> 2 * Math.PI * step / STEPS)
            .map(angle -> new Point(bulged(Math.sin(angle)), bulged(-Math.cos(angle))))
            .toList();

    private record Point(double x, double y) {}

    /** The columns and rows of a figure or of a drawing. */
    record Size(int width, int height) {
        /** Figures keep a column between them, but single signs may touch. */
        int pitch() {
            return width > 1 ? width + 1 : 1;
        }
    }

    private Seating() {}

    private static double bulged(double value) {
        return Math.signum(value) * Math.pow(Math.abs(value), ROUNDNESS);
    }

    /** The top left cell of each figure, or nothing if two would touch. */
    static Optional<List<Cell>> of(int count, Size figure, Size room) {
        // A row is as high as two columns are wide, so narrow figures look evenly spaced only if they are given more
        // columns than they need.
        int roomiest = Math.max(figure.pitch(), Math.min(ROOMIEST_PITCH, 2 * figure.height()));
        return IntStream.iterate(roomiest, pitch -> pitch >= figure.pitch(), pitch -> pitch - 1)
                .boxed()
                .flatMap(pitch -> spaced(count, figure, room, pitch).stream())
                .findFirst();
    }

    private static Optional<List<Cell>> spaced(int count, Size figure, Size room, int pitch) {
        double across = (room.width() - figure.width()) / 2.0;
        double down = (room.height() - figure.height()) / 2.0;
        if (count > 4 * (across / pitch + down / figure.height())) {
            return Optional.empty(); // Not even the rectangle around the oval would hold them.
        }
        // Distance along the oval is counted in figures, since two do not touch once they are a figure apart.
        double[] way = new double[STEPS + 1];
        for (int step = 1; step <= STEPS; step++) {
            Point from = OVAL.get(step - 1);
            Point to = OVAL.get(step);
            way[step] = way[step - 1]
                    + Math.max(
                            Math.abs(to.x() - from.x()) * across / pitch,
                            Math.abs(to.y() - from.y()) * down / figure.height());
        }
        List<Cell> places = new ArrayList<>();
        for (int step = 0; places.size() < count; ) {
            if (way[step] < way[STEPS] * places.size() / count) {
                step++;
            } else {
                places.add(
                        new Cell((int) Math.round(across * (1 + OVAL.get(step).x())), (int)
                                Math.round(down * (1 + OVAL.get(step).y()))));
            }
        }
        boolean clear = count == 1
                || IntStream.range(0, count).allMatch(i -> apart(places.get(i), places.get((i + 1) % count), figure));
        return clear ? Optional.of(places) : Optional.empty();
    }

    static boolean apart(Cell one, Cell other, Size figure) {
        return Math.abs(one.column() - other.column()) >= figure.pitch()
                || Math.abs(one.row() - other.row()) >= figure.height();
    }
}
