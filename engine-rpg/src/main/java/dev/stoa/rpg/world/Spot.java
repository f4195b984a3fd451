package dev.stoa.rpg.world;

/** A tile's column and row, from 0 at the top left. */
public record Spot(int x, int y) {
    public int stepsTo(Spot other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }
}
