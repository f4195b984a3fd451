package dev.stoa.api.game;

import java.util.LinkedHashMap;
import java.util.Map;

/** Takes a game's figures. They are whole numbers, so that sums over many games are exact in any order. */
@FunctionalInterface
public interface Metrics {
    /**
     * Collects a game's figures.
     *
     * @param game the game to measure
     * @return the figures by name, in the game's order
     */
    static Map<String, Long> of(Game game) {
        Map<String, Long> figures = new LinkedHashMap<>();
        game.measure(figures::put);
        return figures;
    }

    /**
     * Takes one figure.
     *
     * @param name a stable word, such as {@code rounds}
     * @param value the figure
     */
    void put(String name, long value);
}
