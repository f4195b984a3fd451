package dev.stoa.app.simulation;

/** Makes a line of text for each game. Many threads call it at once. */
@FunctionalInterface
public interface RunFormat {
    /** The result is {@link Batch#FAILED} and there are no figures if the game threw. */
    void append(StringBuilder lines, long seed, Cell cell, String result, Figures figures);
}
