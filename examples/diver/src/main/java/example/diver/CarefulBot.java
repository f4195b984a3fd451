package example.diver;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import java.util.Comparator;

/** Swims to the best find in sight that leaves enough air for the way up, and goes up when there is none. */
final class CarefulBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        Dive dive = (Dive) game;
        return dive.seen().stream()
                .filter(spot -> spot.find().coins() > 0 && spot.find().air() == 0 && affordable(dive, spot))
                .max(Comparator.comparingDouble(spot -> spot.find().coins()
                        / (3.0 + distance(dive, spot) + 2 * spot.find().weight())))
                .map(spot -> towards(dive, spot))
                .orElse(dive.y == 0 ? "down" : "up");
    }

    private static boolean affordable(Dive dive, Sea.Spot spot) {
        int strokes = distance(dive, spot);
        int calm = strokes * Dive.stroke(dive.weight())
                + spot.y() * Dive.stroke(dive.weight() + spot.find().weight());
        int currents = (strokes + spot.y()) / 3 + 2;
        return calm + currents <= dive.air;
    }

    private static int distance(Dive dive, Sea.Spot spot) {
        return Math.abs(spot.x() - dive.x) + Math.abs(spot.y() - dive.y);
    }

    private static String towards(Dive dive, Sea.Spot spot) {
        if (spot.x() != dive.x) {
            return spot.x() < dive.x ? "left" : "right";
        }
        return spot.y() == dive.y ? "take" : spot.y() < dive.y ? "up" : "down";
    }
}
