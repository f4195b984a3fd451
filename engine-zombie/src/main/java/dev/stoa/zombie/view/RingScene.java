package dev.stoa.zombie.view;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.PopulationHistory;
import dev.stoa.zombie.ring.Ring;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The scenes of one round: the ring at the left, in as much detail as fits, and its numbers at the right. */
public final class RingScene {
    /** The room for the ring on the smallest screen. */
    private static final Seating.Size SMALL = new Seating.Size(52, 16);

    private static final Seating.Size OVER_A_MENU = new Seating.Size(52, 11);
    private static final List<Seating.Size> LARGE =
            List.of(new Seating.Size(94, 35), new Seating.Size(80, 29), new Seating.Size(66, 22));

    private final String title;
    private final Map<Kind, String> signs;
    private final Chart chart;

    public RingScene(Ring ring, PopulationHistory history, int round) {
        title = "Good, Bad and Zombie · " + (round == 0 ? "before the first round" : "round " + round);
        signs = KindSigns.of(ring.kinds());
        chart = PopulationView.chart(ring, signs, history);
    }

    /** At the end of a game, a menu takes some of the ring's rows. */
    public Scene of(Ring ring, boolean over) {
        Crowd crowd = Crowd.of(ring, signs);
        return scene(() -> crowd, Optional.empty(), over ? List.of(SMALL, OVER_A_MENU) : List.of(SMALL));
    }

    /** A frame of the round. It is drawn only if it is shown, so it takes a copy of the ring, on which nobody plays. */
    public Scene after(ShownAttack attack, Ring copy) {
        return scene(() -> Crowd.of(copy, signs), Optional.of(attack), List.of(SMALL));
    }

    private Scene scene(Supplier<Crowd> crowd, Optional<ShownAttack> attack, List<Seating.Size> rooms) {
        return Scene.lazy(title, () -> body(crowd.get(), attack, rooms))
                .withLazyLargeBody(() -> body(crowd.get(), attack, LARGE));
    }

    private View body(Crowd crowd, Optional<ShownAttack> attack, List<Seating.Size> rooms) {
        View numbers = new Panel(
                PopulationView.figure(crowd.survivors()) + " in the ring",
                Split.rows(crowd.counts(), chart).weighted(0, 1));
        return new FirstFit(rooms.stream()
                .map(room -> new CircleOfPeople(crowd, attack)
                        .within(room)
                        .orElseGet(() -> CircleOfSamples.within(crowd, attack, room)))
                .<View>map(drawing -> Split.columns(drawing, numbers).weighted(0, 1))
                .toList());
    }
}
