package dev.stoa.app.platform.simulation;

import java.util.List;

/** Makes a line of text for each game. Many threads call it at once. */
@FunctionalInterface
public interface RunFormatter {
    /** The result is {@link GameBatch#FAILED} and there are no figures if the game threw. */
    void append(
            StringBuilder lines, long seed, SweepCell cell, String result, MetricsBuffer metrics, List<Long> payoffs);
}
