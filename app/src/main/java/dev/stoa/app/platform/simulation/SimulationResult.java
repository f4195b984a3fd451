package dev.stoa.app.platform.simulation;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A simulation's result, ready to be shown.
 *
 * @param varied the names that differ from cell to cell
 * @param partial whether it was interrupted
 */
public record SimulationResult(SimulationPlan plan, List<String> varied, List<Row> rows, boolean partial) {
    private static final int DECIMALS = 6;

    public record Row(SweepCell cell, ResultTally tally) {
        /** As in {@code size=10, cure=20}. */
        public String label(List<String> names) {
            return names.stream().map(name -> name + "=" + setting(name)).collect(Collectors.joining(", "));
        }

        public String setting(String name) {
            return cell.settings().getOrDefault(name, "");
        }
    }

    public static SimulationResult of(Simulation simulation, List<String> varied) {
        SimulationPlan plan = simulation.plan();
        List<Row> rows = IntStream.range(0, plan.cells().size())
                .mapToObj(i -> new Row(plan.cells().get(i), simulation.tallies().get(i)))
                .toList();
        return new SimulationResult(plan, varied, rows, simulation.isPartial());
    }

    public static BigDecimal rounded(double share) {
        return new BigDecimal(share).setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }

    public String modeId() {
        return rows.get(0).cell().setup().modeId();
    }

    /** The options that were set or varied. */
    public List<String> settingNames() {
        return List.copyOf(rows.get(0).cell().settings().keySet());
    }

    /** Every result that came up in any cell. */
    public List<String> results() {
        return rows.stream()
                .flatMap(row -> row.tally().results().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> metricNames() {
        return rows.stream()
                .flatMap(row -> row.tally().metrics().keySet().stream())
                .distinct()
                .toList();
    }

    public long failed() {
        return rows.stream().mapToLong(row -> row.tally().failed()).sum();
    }
}
