package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.Person;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Draws the persons as figures around a village green. A place whose person has fallen keeps a mark.
 *
 * @param indexOf gives the index of a seat's place in the plan, which is negative if it has none
 */
record CircleOfPeople(Crowd crowd, CirclePlan plan, IntUnaryOperator indexOf) {
    View draw(Optional<ShownAttack> attack) {
        Sketch sketch = new Sketch(plan.room(), plan.green());
        for (Cell place : plan.places()) {
            sketch.write(place.plus(width() / 2, plan.figure().size() - 1), "_", Style.MUTED);
        }
        crowd.persons().forEach(person -> drawPerson(sketch, person));
        attack.ifPresent(shown -> drawAttack(sketch, shown));
        return sketch.grid(crowd.description());
    }

    /** With a quarter of their health or less, a person hangs their head. */
    private void drawPerson(Sketch sketch, Person person) {
        int index = indexOf.applyAsInt(person.seat());
        boolean weak = person.health() * 4 <= person.kind().health();
        for (int row = 0; row < plan.figure().size(); row++) {
            sketch.write(
                    plan.places().get(index).plus(0, row),
                    plan.figure()
                            .get(row)
                            .replace('o', weak ? '.' : 'o')
                            .replace("K", crowd.signs().of(person.kind())),
                    person.kind().style());
        }
        if (!plan.numbers().isEmpty() && person.seat() < 99) {
            label(sketch, plan.numbers().get(index), "#" + (person.seat() + 1), Style.MUTED);
        }
        if (!plan.health().isEmpty()) {
            label(sketch, plan.health().get(index), healthOf(person), weak ? Style.WARNING : Style.MUTED);
        }
    }

    /** In three characters at the most. */
    private static String healthOf(Person person) {
        return person.health() < 1000 ? String.valueOf(person.health()) : person.health() / 1000 + "k";
    }

    private static void label(Sketch sketch, Cell place, String text, Style style) {
        sketch.write(place.plus(CirclePlan.LABEL - text.length(), 0), text, style);
    }

    private void drawAttack(Sketch sketch, ShownAttack attack) {
        placeOf(attack.attacker()).ifPresent(place -> mark(sketch, place, Style.PLAIN));
        placeOf(attack.after()).ifPresent(place -> {
            mark(sketch, place, Style.DANGER);
            sketch.write(place.plus(width() / 2, 0), "*", Style.STRONG);
        });
        attack.caption(sketch, plan.room().height() / 2, crowd.signs());
    }

    private Optional<Cell> placeOf(Person person) {
        int index = indexOf.applyAsInt(person.seat());
        return index < 0 ? Optional.empty() : Optional.of(plan.places().get(index));
    }

    private void mark(Sketch sketch, Cell place, Style colour) {
        sketch.fill(place.column(), place.row(), width(), plan.figure().size(), Fill.ground(colour));
    }

    private int width() {
        return plan.figure().get(0).length();
    }
}
