package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where each part of a circle of figures goes.
 *
 * @param figure the lines of a person, in which K stands for the kind's sign
 * @param places the top left cell of each figure, clockwise from the top
 * @param numbers where each person's number goes, or empty if there is no room for them
 * @param health the same for their health
 * @param green the village green behind the drawing
 */
record CirclePlan(
        Seating.Size room,
        List<String> figure,
        List<Cell> places,
        List<Cell> numbers,
        List<Cell> health,
        List<List<Fill>> green) {
    /** The columns of a number or a health. */
    static final int LABEL = 3;

    private static final List<String> WHOLE = List.of(" o ", "/K\\", "/ \\");
    private static final List<String> HALF = List.of(" o ", "/K\\");

    /** The ways to draw a person, from the largest. */
    private static final List<Form> FORMS = List.of(
            new Form(1, WHOLE, 1),
            new Form(0, WHOLE, 1),
            new Form(0, HALF, 1),
            new Form(0, HALF, 0),
            new Form(0, List.of("o", "K"), 0),
            new Form(0, List.of("K"), 0));

    /** A figure with a row above it for a number, and one below it for the health, or without. */
    private record Form(int above, List<String> figure, int below) {
        Seating.Size size() {
            return new Seating.Size(figure.get(0).length(), above + figure.size() + below);
        }
    }

    /** Plans for the largest figures that fit, if any do. */
    static Optional<CirclePlan> of(int count, Seating.Size room) {
        return FORMS.stream()
                // Two numbers for each person can be told from a neighbour's only with room to spare.
                .filter(form -> form.above() == 0
                        || Seating.of(count * 5 / 4, form.size(), room).isPresent())
                .flatMap(form -> Seating.of(count, form.size(), room).stream().map(tops -> of(form, tops, room)))
                .findFirst();
    }

    private static CirclePlan of(Form form, List<Cell> tops, Seating.Size room) {
        Seating.Size size = form.size();
        List<Cell> inside = form.below() > 0 ? List.of() : healthInside(tops, size, room);
        return new CirclePlan(
                room,
                form.figure(),
                lowered(tops, form.above()),
                form.above() > 0 ? tops : List.of(),
                form.below() > 0 ? lowered(tops, size.height() - 1) : inside,
                green(room, inside.isEmpty() ? size : new Seating.Size(size.width() + LABEL, size.height() + 1)));
    }

    private static List<Cell> lowered(List<Cell> cells, int rows) {
        return cells.stream().map(cell -> cell.plus(0, rows)).toList();
    }

    /** Figures that stand too close for a row each have their health on the side that faces the green, if all of them can. */
    private static List<Cell> healthInside(List<Cell> places, Seating.Size figure, Seating.Size room) {
        List<Cell> taken = new ArrayList<>();
        IntStream.range(0, figure.height()).forEach(row -> taken.addAll(lowered(places, row)));
        Map<Cell, Cell> labels = new HashMap<>();
        // Those nearest the top or the bottom have the fewest choices, so they choose first.
        for (Cell place : places.stream()
                .sorted(Comparator.comparingInt(
                        cell -> Math.min(cell.row(), room.height() - figure.height() - cell.row())))
                .toList()) {
            facingTheGreen(place, figure, room)
                    .filter(cell ->
                            taken.stream().allMatch(other -> Seating.apart(cell, other, new Seating.Size(LABEL, 1))))
                    .findFirst()
                    .ifPresent(free -> {
                        labels.put(place, free);
                        taken.add(free);
                    });
        }
        return figure.width() == LABEL && labels.size() == places.size()
                ? places.stream().map(labels::get).toList()
                : List.of();
    }

    /** The cells next to a figure where a label could start, from the best. */
    private static Stream<Cell> facingTheGreen(Cell place, Seating.Size figure, Seating.Size room) {
        int across = 2 * place.column() + LABEL < room.width() ? figure.pitch() : -figure.pitch();
        int down = 2 * place.row() + figure.height() < room.height() ? figure.height() : -1;
        return Stream.of(
                place.plus(0, down),
                place.plus(Integer.signum(across), down),
                place.plus(across / 2, down),
                place.plus(across, 1),
                place.plus(across, 0));
    }

    private static List<List<Fill>> green(Seating.Size room, Seating.Size figure) {
        Sketch sketch = new Sketch(room, List.of());
        double across = room.width() / 2.0 - figure.width() - 3;
        double down = room.height() / 2.0 - figure.height() - 1;
        for (int row = 0; row < room.height(); row++) {
            double height = (row + 0.5 - room.height() / 2.0) / down;
            int half = (int) Math.round(across * Math.sqrt(Math.max(0, 1 - height * height)));
            sketch.fill(room.width() / 2 - half, row, 2 * half, 1, Fill.ground(Style.FOLIAGE));
        }
        return sketch.grid("").fills();
    }
}
