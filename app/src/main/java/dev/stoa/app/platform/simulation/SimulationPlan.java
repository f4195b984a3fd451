package dev.stoa.app.platform.simulation;

import java.util.List;

/**
 * What to simulate. Its games are numbered so that each run visits every cell before the next run begins: any prefix of
 * them is an even sample.
 *
 * @param runs the games in each cell; run {@code i} has the seed {@code firstSeed + i}
 */
public record SimulationPlan(List<SweepCell> cells, long firstSeed, long runs, long maxTurns) {
    public long games() {
        return runs * cells.size();
    }
}
