package dev.stoa.app.platform.simulation;

import java.util.List;
import java.util.Optional;

/**
 * What to simulate. Its games are numbered so that each run visits every cell before the next run begins: any prefix of
 * them is an even sample.
 *
 * @param runs the games in each cell; run {@code i} has the seed {@code firstSeed + i}
 * @param actionPrefix that of the actions to be counted, if any are
 */
public record SimulationPlan(
        List<SweepCell> cells, long firstSeed, long runs, long maxTurns, Optional<String> actionPrefix) {
    public SimulationPlan(List<SweepCell> cells, long firstSeed, long runs, long maxTurns) {
        this(cells, firstSeed, runs, maxTurns, Optional.empty());
    }

    public long games() {
        return runs * cells.size();
    }
}
