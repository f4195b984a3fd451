package example.diver;

import dev.stoa.api.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What lies where. Row 0 is the surface. */
public final class Sea {
    static final int WIDTH = 9;
    static final int DEPTH = 9;

    public record Spot(int x, int y, Find find) {}

    private Sea() {}

    /** Scatters each find over the three rows from its depth down. One that lands on a taken spot is lost. */
    static List<Spot> scatter(List<Find> finds, Dice dice) {
        List<Spot> spots = new ArrayList<>();
        for (Find find : finds) {
            for (int i = 0; i < find.count(); i++) {
                Spot spot = new Spot(
                        dice.below(WIDTH), dice.between(find.depth(), Math.min(DEPTH, find.depth() + 2)), find);
                if (at(spots, spot.x(), spot.y()).isEmpty()) {
                    spots.add(spot);
                }
            }
        }
        return spots;
    }

    static Optional<Spot> at(List<Spot> spots, int x, int y) {
        return spots.stream().filter(spot -> spot.x() == x && spot.y() == y).findFirst();
    }
}
