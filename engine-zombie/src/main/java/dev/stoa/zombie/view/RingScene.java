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
    /** The room for the ring on the smallest screen, and in large windows from the largest. */
    private static final Seating.Size SMALL = new Seating.Size(52, 16);

    private static final List<Seating.Size> LARGE =
            List.of(new Seating.Size(94, 35), new Seating.Size(80, 29), new Seating.Size(66, 22));

    private RingScene() {}

    public static Scene of(Ring ring, PopulationHistory history, int round) {
        return of(ring, history, round, Optional.empty());
    }

    /** With a {@code blow}, it shows the ring just after that attack. */
    public static Scene of(Ring ring, PopulationHistory history, int round, Optional<ShownAttack> blow) {
        Crowd crowd = Crowd.of(ring);
        View numbers = new Panel(
                PopulationView.figure(ring.survivors()) + " in the ring",
                Split.rows(PopulationView.table(ring), PopulationView.chart(ring, history))
                        .weighted(0, 1));
        Function<Seating.Size, View> drawing = room ->
                new CircleOfPeople(crowd, blow).within(room).orElseGet(() -> CircleOfSamples.within(crowd, room));
        String title = "Good, Bad and Zombie · " + (round == 0 ? "before the first round" : "round " + round);
        return Scene.of(title, beside(drawing.apply(SMALL), numbers))
                .withLazyLargeBody(() -> new FirstFit(LARGE.stream()
                        .map(drawing)
                        .map(view -> beside(view, numbers))
                        .toList()));
    }

    private static View beside(View ring, View numbers) {
        return Split.columns(ring, numbers).weighted(0, 1);
    }
}
