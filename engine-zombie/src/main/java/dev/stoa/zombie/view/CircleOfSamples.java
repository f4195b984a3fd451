package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Draws a ring that is too large for figures as a band, with the kinds at evenly spaced seats. That costs the same for a ring of any size. */
final class CircleOfSamples {
    /** The band's inner radius, as a share of its outer one. */
    private static final double HOLE = 0.6;

    /** The columns that it leaves to the counts beside it, which may run to millions. */
    private static final int FOR_LONG_NUMBERS = 6;

    private final Seating.Size room;
    private final List<Cell> places;

    private record Place(Cell cell, double angle) {}

    CircleOfSamples(Seating.Size whole) {
        room = new Seating.Size(whole.width() - FOR_LONG_NUMBERS, whole.height());
        places = band(room);
    }

    View draw(Crowd crowd, Optional<ShownAttack> attack) {
        Sketch sketch = new Sketch(room, List.of());
        for (int i = 0; i < places.size(); i++) {
            Cell place = places.get(i);
            Kind kind = crowd.samples().get(i * crowd.samples().size() / places.size());
            sketch.write(place, crowd.signs().of(kind), kind.style());
            sketch.fill(place.column(), place.row(), 1, 1, Fill.ground(kind.style()));
        }
        attack.ifPresentOrElse(shown -> shown.caption(sketch, room.height() / 2, crowd.signs()), () -> {
            sketch.writeCentred(room.height() / 2 - 1, "Who holds each part", Style.MUTED);
            sketch.writeCentred(room.height() / 2, "of the ring", Style.MUTED);
        });
        return sketch.grid(crowd.description());
    }

    /** Clockwise from the top. */
    private static List<Cell> band(Seating.Size room) {
        List<Place> places = new ArrayList<>();
        for (int row = 0; row < room.height(); row++) {
            for (int column = 0; column < room.width(); column++) {
                double x = (2 * column + 1.0) / room.width() - 1;
                double y = (2 * row + 1.0) / room.height() - 1;
                double squared = x * x + y * y;
                if (squared <= 1 && squared >= HOLE * HOLE) {
                    places.add(new Place(new Cell(column, row), -Math.atan2(x, y)));
                }
            }
        }
        return places.stream()
                .sorted(Comparator.comparingDouble(Place::angle))
                .map(Place::cell)
                .toList();
    }
}
