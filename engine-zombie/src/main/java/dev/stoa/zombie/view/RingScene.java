package dev.stoa.zombie.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.History;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.Ring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The persons at the left, in as much detail as fits, and their numbers at the right. */
public final class RingScene {
    private static final int MOST_IN_A_CIRCLE = 100;
    private static final int MOST_WITH_NUMBERS = 400;
    private static final int MOST_WITH_HEALTH = 1200;
    private static final int SAMPLE_COLUMNS = 42;
    private static final int SAMPLE_ROWS = 13;

    private RingScene() {}

    public static Scene of(Ring ring, History history, int round) {
        View persons = new Panel(Census.figure(ring.survivors()) + " in the ring", new FirstFit(drawings(ring)));
        View numbers = new Panel(
                "Population",
                Split.rows(Census.table(ring), Census.chart(ring, history)).weighted(0, 1));
        String title = "Good, Bad and Zombie · " + (round == 0 ? "before the first round" : "round " + round);
        return Scene.of(title, Split.columns(persons, numbers).weighted(3, 2));
    }

    private static List<View> drawings(Ring ring) {
        List<View> drawings = new ArrayList<>();
        if (ring.survivors() <= MOST_WITH_HEALTH) {
            List<Long> persons = new ArrayList<>();
            ring.forEach(persons::add);
            Kinds kinds = ring.kinds();
            if (persons.size() <= MOST_IN_A_CIRCLE) {
                drawings.addAll(circles(ring, persons));
            }
            if (persons.size() <= MOST_WITH_NUMBERS) {
                drawings.add(inRows(
                        persons.stream().map(person -> numbered(kinds, person)).toList()));
            }
            drawings.add(inRows(
                    persons.stream().map(person -> label(kinds, "", person)).toList()));
        }
        drawings.add(sample(ring));
        return drawings;
    }

    /** First with everyone in their own seat, so that nobody moves when a neighbour falls; then closed up. */
    private static List<View> circles(Ring ring, List<Long> persons) {
        String description = persons.stream()
                .map(person -> ring.kinds().get(Person.kind(person)).name() + " " + (Person.seat(person) + 1) + " has "
                        + Person.health(person))
                .collect(Collectors.joining(", ", "Around the ring: ", "."));
        List<View> circles = new ArrayList<>();
        if (ring.size() <= MOST_IN_A_CIRCLE) {
            List<Span> seats = new ArrayList<>(Collections.nCopies(ring.size(), new Span(".", Style.MUTED)));
            persons.forEach(person -> seats.set(Person.seat(person), numbered(ring.kinds(), person)));
            circles.add(Circle.of(seats, description));
        }
        if (ring.size() > persons.size()) {
            circles.add(Circle.of(
                    persons.stream()
                            .map(person -> numbered(ring.kinds(), person))
                            .toList(),
                    description));
        }
        return circles;
    }

    private static Span numbered(Kinds kinds, long person) {
        return label(kinds, (Person.seat(person) + 1) + ":", person);
    }

    private static Span label(Kinds kinds, String prefix, long person) {
        Kind kind = kinds.get(Person.kind(person));
        return new Span(prefix + kind.glyph() + Person.health(person), kind.style());
    }

    private static Text inRows(List<Span> labels) {
        return new Text(labels.stream()
                .map(label -> new Span(label.text() + " ", label.style()))
                .toList());
    }

    /** The kinds at evenly spaced seats, which costs the same for a ring of any size. */
    private static View sample(Ring ring) {
        int shown = Math.min(ring.size(), SAMPLE_COLUMNS * SAMPLE_ROWS);
        List<List<Span>> rows = new ArrayList<>();
        for (int i = 0; i < shown; i++) {
            if (i % SAMPLE_COLUMNS == 0) {
                rows.add(new ArrayList<>());
            }
            Kind kind = ring.kinds().get(ring.kindFrom((int) ((long) i * ring.size() / shown)));
            rows.get(rows.size() - 1).add(new Span(kind.glyph(), kind.style()));
        }
        return Split.rows(
                new Grid(rows, "The ring holds " + Census.inWords(ring) + "."),
                Text.of("Who holds " + shown + " evenly spaced places.", Style.MUTED));
    }
}
