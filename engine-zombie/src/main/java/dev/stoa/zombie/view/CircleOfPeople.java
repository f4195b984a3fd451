package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.Person;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Draws the persons as figures around a village green. Everyone keeps their place, and the fallen leave a mark. */
record CircleOfPeople(Crowd crowd, Optional<ShownAttack> blow) {
    private static final String SEAT = "seat";
    private static final String HEALTH = "health";
    /** More would be tiring to hear at every turn. */
    private static final int MOST_DESCRIBED = 70;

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

    /** Draws with the largest figures that fit, if any do. */
    Optional<View> within(Seating.Size room) {
        return FIGURES.stream()
                .filter(any -> !crowd.persons().isEmpty())
                .flatMap(figure ->
                        Seating.of(crowd.size(), figure.size(), room)
                                .map(places -> draw(figure, places, room))
                                .stream())
                .findFirst();
    }

    private View draw(Figure figure, List<Cell> places, Seating.Size room) {
        Sketch sketch = new Sketch(room.width(), room.height());
        Seating.Size size = figure.size();
        drawGreen(sketch, room, size);
        places.forEach(place -> sketch.write(
                place.column() + (size.width() - 1) / 2, place.row() + size.height() - 1, "_", Style.MUTED));
        List<Person> persons = crowd.persons();
        persons.forEach(person -> drawPerson(sketch, person, figure, places.get(person.seat())));
        blow.ifPresent(shown -> {
            mark(sketch, places.get(shown.attacker().seat()), size, Style.PLAIN);
            mark(sketch, places.get(shown.after().seat()), size, Style.DANGER);
            Cell target = places.get(shown.after().seat());
            sketch.write(
                    target.column() + size.width() / 2,
                    target.row() + (figure.lines().contains(SEAT) ? 1 : 0),
                    "*",
                    Style.STRONG);
            drawCaption(sketch, room.height() / 2, shown);
        });
        return sketch.grid(
                persons.size() > MOST_DESCRIBED
                        ? crowd.description()
                        : persons.stream()
                                .map(person -> RoundNarrator.name(person) + " has " + person.health())
                                .collect(Collectors.joining(", ", "Around the ring: ", ".")));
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
        boolean weak = person.health() * 4 <= crowd.fullHealth();
        for (int row = 0; row < figure.lines().size(); row++) {
            String line = figure.lines().get(row);
            Span drawn =
                    switch (line) {
                        case SEAT -> new Span((person.seat() < 99 ? "#" : "") + (person.seat() + 1), Style.MUTED);
                        case HEALTH -> new Span(healthOf(person), weak ? Style.WARNING : Style.MUTED);
                        default ->
                            new Span(
                                    line.replace('o', weak ? '.' : 'o').replace("K", Sketch.signOf(person.kind())),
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

    private static void drawCaption(Sketch sketch, int middle, ShownAttack shown) {
        sketch.writeCentred(
                middle - 1,
                RoundNarrator.name(shown.attacker()) + " > " + RoundNarrator.name(shown.before()),
                Style.STRONG);
        sketch.writeCentred(middle, shown.result().text(), shown.result().style());
    }
}
