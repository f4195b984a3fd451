package dev.stoa.zombie.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.PopulationHistory;
import dev.stoa.zombie.ring.Ring;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The ring at the left, in as much detail as fits, and its numbers at the right. */
public final class RingScene {
    /** The room for the ring on the smallest screen. */
    private static final Seating.Size SMALL = new Seating.Size(52, 16);

    private static final Seating.Size OVER_A_MENU = new Seating.Size(52, 11);
    private static final List<Seating.Size> LARGE =
            List.of(new Seating.Size(94, 35), new Seating.Size(80, 29), new Seating.Size(66, 22));

    private RingScene() {}

    public static Scene of(Ring ring, PopulationHistory history, int round) {
        return of(ring, history, round, Optional.empty(), List.of(SMALL));
    }

    /** The ring just after an attack. */
    public static Scene after(ShownAttack attack, Ring ring, PopulationHistory history, int round) {
        return of(ring, history, round, Optional.of(attack), List.of(SMALL));
    }

    /** The ring at the end, when a menu may take some of its rows. */
    public static Scene last(Ring ring, PopulationHistory history, int round) {
        return of(ring, history, round, Optional.empty(), List.of(SMALL, OVER_A_MENU));
    }

    private static Scene of(
            Ring ring, PopulationHistory history, int round, Optional<ShownAttack> attack, List<Seating.Size> rooms) {
        Crowd crowd = Crowd.of(ring);
        View numbers = new Panel(
                PopulationView.figure(ring.survivors()) + " in the ring",
                Split.rows(PopulationView.table(ring, crowd), PopulationView.chart(ring, crowd, history))
                        .weighted(0, 1));
        Function<Seating.Size, View> drawing = room -> new CircleOfPeople(crowd, attack)
                .within(room)
                .orElseGet(() -> CircleOfSamples.within(crowd, attack, room));
        String title = "Good, Bad and Zombie · " + (round == 0 ? "before the first round" : "round " + round);
        return Scene.of(
                        title,
                        Split.columns(new FirstFit(rooms.stream().map(drawing).toList()), numbers)
                                .weighted(0, 1))
                .withLazyLargeBody(() -> new FirstFit(LARGE.stream()
                        .map(drawing)
                        .<View>map(view -> Split.columns(view, numbers).weighted(0, 1))
                        .toList()));
    }
}
