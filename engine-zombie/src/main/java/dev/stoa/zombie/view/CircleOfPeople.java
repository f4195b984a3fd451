package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.Person;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws the persons as figures around a village green. */
record CircleOfPeople(Crowd crowd, Optional<ShownAttack> attack) {
    private static final String SEAT = "seat";
    private static final String HEALTH = "health";

    /** The ways to draw a person, from the largest. K stands for the kind's sign. */
    private static final List<Figure> FIGURES = List.of(
            new Figure(3, List.of(SEAT, " o ", "/K\\", "/ \\", HEALTH)),
            new Figure(3, List.of(" o ", "/K\\", "/ \\", HEALTH)),
            new Figure(3, List.of(" o ", "/K\\", HEALTH)),
            new Figure(3, List.of(" o ", "/K\\")),
            new Figure(1, List.of("o", "K")),
            new Figure(1, List.of("K")));

    private record Figure(int width, List<String> lines) {
        Seating.Size size() {
            return new Seating.Size(width, lines.size());
        }
    }

    /** Everyone keeps their seat if all the seats fit, and the fallen leave a mark. Otherwise the living close up, if they fit. */
    Optional<View> within(Seating.Size room) {
        List<Integer> living = crowd.persons().stream().map(Person::seat).toList();
        Optional<View> inOwnSeats = crowd.size() <= Crowd.MOST_DRAWN
                ? seated(IntStream.range(0, crowd.size()).boxed().toList(), room)
                : Optional.empty();
        return inOwnSeats.or(() -> living.isEmpty() ? Optional.empty() : seated(living, room));
    }

    /** Draws some seats with the largest figures that fit, if any do. */
    private Optional<View> seated(List<Integer> seats, Seating.Size room) {
        for (Figure figure : FIGURES) {
            Optional<List<Cell>> places = Seating.of(seats.size(), figure.size(), room);
            // Two numbers for each person can be told from a neighbour's only with room to spare.
            if (places.isPresent()
                    && (!figure.lines().contains(SEAT)
                            || Seating.of(seats.size() * 5 / 4, figure.size(), room)
                                    .isPresent())) {
                Map<Integer, Cell> bySeat = new HashMap<>();
                seats.forEach(seat -> bySeat.put(seat, places.get().get(bySeat.size())));
                return Optional.of(draw(figure, bySeat, room));
            }
        }
        return Optional.empty();
    }

    private View draw(Figure figure, Map<Integer, Cell> places, Seating.Size room) {
        Sketch sketch = new Sketch(room.width(), room.height());
        Seating.Size size = figure.size();
        drawGreen(sketch, room, size);
        places.values()
                .forEach(place -> sketch.write(
                        place.column() + size.width() / 2, place.row() + size.height() - 1, "_", Style.MUTED));
        crowd.persons()
                .forEach(person ->
                        drawPerson(sketch, person, figure, Objects.requireNonNull(places.get(person.seat()))));
        attack.ifPresent(shown -> {
            Optional.ofNullable(places.get(shown.attacker().seat()))
                    .ifPresent(attacker -> mark(sketch, attacker, size, Style.PLAIN));
            Optional.ofNullable(places.get(shown.after().seat())).ifPresent(target -> {
                mark(sketch, target, size, Style.DANGER);
                sketch.write(
                        target.column() + size.width() / 2,
                        target.row() + (figure.lines().contains(SEAT) ? 1 : 0),
                        "*",
                        Style.STRONG);
            });
            shown.caption(sketch, room.height() / 2, crowd);
        });
        return sketch.grid(crowd.description());
    }

    private static void drawGreen(Sketch sketch, Seating.Size room, Seating.Size figure) {
        double across = room.width() / 2.0 - figure.width() - 3;
        double down = room.height() / 2.0 - figure.height() - 1;
        for (int row = 0; row < room.height(); row++) {
            double height = (row + 0.5 - room.height() / 2.0) / down;
            int half = (int) Math.round(across * Math.sqrt(Math.max(0, 1 - height * height)));
            sketch.fill(room.width() / 2 - half, row, 2 * half, 1, Fill.ground(Style.FOLIAGE));
        }
    }

    /** With a quarter of their health or less, a person hangs their head. */
    private void drawPerson(Sketch sketch, Person person, Figure figure, Cell place) {
        boolean weak = person.health() * 4 <= person.kind().health();
        for (int row = 0; row < figure.lines().size(); row++) {
            String line = figure.lines().get(row);
            Span drawn =
                    switch (line) {
                        case SEAT -> new Span(person.seat() < 99 ? "#" + (person.seat() + 1) : "", Style.MUTED);
                        case HEALTH -> new Span(healthOf(person), weak ? Style.WARNING : Style.MUTED);
                        default ->
                            new Span(
                                    line.replace('o', weak ? '.' : 'o').replace("K", crowd.signOf(person.kind())),
                                    person.kind().style());
                    };
            sketch.write(
                    place.column(),
                    place.row() + row,
                    " ".repeat(figure.width() - drawn.text().length()) + drawn.text(),
                    drawn.style());
        }
    }

    /** In three characters at the most. */
    private static String healthOf(Person person) {
        return person.health() < 1000 ? String.valueOf(person.health()) : person.health() / 1000 + "k";
    }

    private static void mark(Sketch sketch, Cell place, Seating.Size size, Style colour) {
        sketch.fill(place.column(), place.row(), size.width(), size.height(), Fill.ground(colour));
    }
}
