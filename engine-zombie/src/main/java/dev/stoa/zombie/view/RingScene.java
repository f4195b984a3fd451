package dev.stoa.zombie.view;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.PopulationHistory;
import dev.stoa.zombie.ring.Ring;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The scenes of one round: the ring at the left, in as much detail as fits, and its numbers at the right. */
public final class RingScene {
    private final String title;
    private final KindSigns signs;
    private final Chart chart;

    public RingScene(Ring ring, PopulationHistory history, int round) {
        title = "Good, Bad and Zombie · " + (round == 0 ? "before the first round" : "round " + round);
        signs = new KindSigns(ring.kinds());
        chart = PopulationView.chart(ring, signs, history);
    }

    /** At the end of a game, a menu takes some of the ring's rows. */
    public Scene of(Ring ring, boolean over) {
        Crowd crowd = Crowd.of(ring, signs);
        return scene(
                () -> crowd,
                Optional.empty(),
                over ? List.of(RingSpace.SMALL, RingSpace.OVER_A_MENU) : List.of(RingSpace.SMALL));
    }

    /** A frame of the round. It is drawn only if it is shown, so it takes a copy of the ring, on which nobody plays. */
    public Scene after(ShownAttack attack, Ring copy) {
        return scene(() -> Crowd.of(copy, signs), Optional.of(attack), List.of(RingSpace.SMALL));
    }

    private Scene scene(Supplier<Crowd> crowd, Optional<ShownAttack> attack, List<RingSpace> spaces) {
        return Scene.lazy(title, () -> body(crowd.get(), attack, spaces))
                .withLazyLargeBody(() -> body(crowd.get(), attack, RingSpace.LARGE));
    }

    private View body(Crowd crowd, Optional<ShownAttack> attack, List<RingSpace> spaces) {
        View numbers = new Panel(
                PopulationView.figure(crowd.survivors()) + " in the ring",
                Split.rows(crowd.counts(), chart).weighted(0, 1));
        return new FirstFit(spaces.stream()
                .<View>map(space ->
                        Split.columns(space.draw(crowd, attack), numbers).weighted(0, 1))
                .toList());
    }
}
