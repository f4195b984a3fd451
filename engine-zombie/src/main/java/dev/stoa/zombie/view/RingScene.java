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
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.PopulationHistory;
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

    public static Scene of(Ring ring, PopulationHistory history, int round) {
        View persons =
                new Panel(PopulationView.figure(ring.survivors()) + " in the ring", new FirstFit(drawings(ring)));
        View numbers = new Panel(
                "Population",
                Split.rows(PopulationView.table(ring), PopulationView.chart(ring, history))
                        .weighted(0, 1));
        String title = "Good, Bad and Zombie · " + (round == 0 ? "before the first round" : "round " + round);
        return Scene.of(title, Split.columns(persons, numbers).weighted(3, 2));
    }

    private static List<View> drawings(Ring ring) {
        List<View> drawings = new ArrayList<>();
        if (ring.survivors() <= MOST_WITH_HEALTH) {
            List<Person> persons = ring.persons();
            if (persons.size() <= MOST_IN_A_CIRCLE) {
                drawings.addAll(circles(ring, persons));
            }
            if (persons.size() <= MOST_WITH_NUMBERS) {
                drawings.add(inRows(persons.stream().map(RingScene::numbered).toList()));
            }
            drawings.add(
                    inRows(persons.stream().map(person -> label("", person)).toList()));
        }
        drawings.add(sample(ring));
        return drawings;
    }

    /** First with everyone in their own seat, so that nobody moves when a neighbour falls; then closed up. */
    private static List<View> circles(Ring ring, List<Person> persons) {
        String description = persons.stream()
                .map(person -> person.kind().name() + " " + (person.seat() + 1) + " has " + person.health())
                .collect(Collectors.joining(", ", "Around the ring: ", "."));
        List<View> circles = new ArrayList<>();
        if (ring.size() <= MOST_IN_A_CIRCLE) {
            List<Span> seats = new ArrayList<>(Collections.nCopies(ring.size(), new Span(".", Style.MUTED)));
            persons.forEach(person -> seats.set(person.seat(), numbered(person)));
            circles.add(CircleGrid.of(seats, description));
        }
        if (ring.size() > persons.size()) {
            circles.add(CircleGrid.of(persons.stream().map(RingScene::numbered).toList(), description));
        }
        return circles;
    }

    private static Span numbered(Person person) {
        return label((person.seat() + 1) + ":", person);
    }

    private static Span label(String prefix, Person person) {
        Kind kind = person.kind();
        return new Span(prefix + kind.glyph() + person.health(), kind.style());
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
            Kind kind = ring.kindFrom((int) ((long) i * ring.size() / shown));
            rows.get(rows.size() - 1).add(new Span(kind.glyph(), kind.style()));
        }
        return Split.rows(
                new Grid(rows, "The ring holds " + PopulationView.inWords(ring) + "."),
                Text.of("Who holds " + shown + " evenly spaced places.", Style.MUTED));
    }
}
