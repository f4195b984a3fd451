package dev.stoa.app.lab;

import dev.stoa.app.simulation.Cell;
import dev.stoa.app.simulation.Plan;
import dev.stoa.app.simulation.Simulation;
import dev.stoa.app.simulation.Tally;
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
record Findings(Plan plan, List<String> varied, List<Row> rows, boolean partial) {
    private static final int DECIMALS = 6;

    record Row(Cell cell, Tally tally) {
        /** As in {@code size=10, cure=20}. */
        String label(List<String> names) {
            return names.stream().map(name -> name + "=" + setting(name)).collect(Collectors.joining(", "));
        }

        String setting(String name) {
            return cell.settings().getOrDefault(name, "");
        }
    }

    static Findings of(Simulation simulation, List<String> varied) {
        Plan plan = simulation.plan();
        List<Row> rows = IntStream.range(0, plan.cells().size())
                .mapToObj(i -> new Row(plan.cells().get(i), simulation.tallies().get(i)))
                .toList();
        return new Findings(plan, varied, rows, simulation.isPartial());
    }

    static BigDecimal rounded(double share) {
        return new BigDecimal(share).setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }

    String modeId() {
        return rows.get(0).cell().setup().modeId();
    }

    /** The options that were set or varied. */
    List<String> settingNames() {
        return List.copyOf(rows.get(0).cell().settings().keySet());
    }

    /** Every result that came up in any cell. */
    List<String> results() {
        return rows.stream()
                .flatMap(row -> row.tally().results().stream())
                .distinct()
                .sorted()
                .toList();
    }

    List<String> metricNames() {
        return rows.stream()
                .flatMap(row -> row.tally().metrics().keySet().stream())
                .distinct()
                .toList();
    }

    long failed() {
        return rows.stream().mapToLong(row -> row.tally().failed()).sum();
    }
}
