package dev.stoa.rpg.world;

import dev.stoa.api.game.Arrow;
import java.util.List;

/** A step on a map. */
public enum Direction {
    NORTH("north", Arrow.UP, 0, -1),
    SOUTH("south", Arrow.DOWN, 0, 1),
    WEST("west", Arrow.LEFT, -1, 0),
    EAST("east", Arrow.RIGHT, 1, 0);

    public static final List<Direction> ALL = List.of(values());

    private final String word;
    private final String actionId;
    private final Arrow arrow;
    private final int dx;
    private final int dy;

    Direction(String word, Arrow arrow, int dx, int dy) {
        this.word = word;
        this.actionId = "move:" + word;
        this.arrow = arrow;
        this.dx = dx;
        this.dy = dy;
    }

    /** The step from one tile to its neighbour. */
    public static Direction between(Spot from, Spot to) {
        return ALL.stream()
                .filter(direction -> direction.from(from).equals(to))
                .findFirst()
                .orElseThrow();
    }

    public String word() {
        return word;
    }

    public Spot from(Spot spot) {
        return new Spot(spot.x() + dx, spot.y() + dy);
    }

    public Arrow arrow() {
        return arrow;
    }

    public String actionId() {
        return actionId;
    }
}
