package dev.stoa.app.cli.output;

import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Printable;
import dev.stoa.app.platform.simulation.ResultTally;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** A simulation's result for people: for each cell, the shares with bars, then the metrics. */
public final class TableReport {
    private static final int BAR_CELLS = 30;

    private TableReport() {}

    public static void print(SimulationResult simulation, boolean ascii, PrintWriter out) {
        SimulationPlan plan = simulation.plan();
        out.println(
                simulation.modeId() + ", seeds " + plan.firstSeed() + " to " + (plan.firstSeed() + plan.runs() - 1));
        if (simulation.partial()) {
            out.println("These results are partial: the simulation was interrupted.");
        }
        for (SimulationResult.Row row : simulation.rows()) {
            ResultTally tally = row.tally();
            String label = row.label(simulation.settingNames());
            String bot = simulation.varied().contains(SweepCell.BOT)
                    ? ""
                    : ", bot " + row.cell().botName();
            out.println();
            out.println(Printable.line((label.isEmpty() ? "Default options" : label) + bot + ": " + tally.runs()
                    + " runs" + (tally.failed() == 0 ? "" : ", " + tally.failed() + " failed")));
            if (tally.runs() > tally.failed()) {
                shares(simulation.results(), tally, ascii).print(out, "  ");
            }
            if (!tally.metrics().isEmpty()) {
                out.println();
                metrics(tally).print(out, "  ");
            }
        }
    }

    private static TextTable shares(List<String> results, ResultTally tally, boolean ascii) {
        TextTable table = new TextTable(List.of("outcome", "games", "share", "95% interval", ""));
        for (String result : results) {
            Odds.Share share = tally.share(result);
            int filled = (int) Math.round(share.share() * BAR_CELLS);
            table.add(List.of(
                    result,
                    Long.toString(tally.count(result)),
                    String.format(Locale.ROOT, "%.1f%%", 100 * share.share()),
                    String.format(Locale.ROOT, "%5.1f to %5.1f%%", 100 * share.low(), 100 * share.high()),
                    (ascii ? "#" : "█").repeat(filled) + (ascii ? "." : "░").repeat(BAR_CELLS - filled)));
        }
        return table;
    }

    private static TextTable metrics(ResultTally tally) {
        TextTable table = new TextTable(List.of("metric", "mean", "sd", "min", "max"));
        tally.metrics()
                .forEach((name, spread) -> table.add(List.of(
                        name,
                        twoPlaces(spread.mean()),
                        twoPlaces(spread.deviation()),
                        Long.toString(spread.min()),
                        Long.toString(spread.max()))));
        return table;
    }

    private static String twoPlaces(BigDecimal number) {
        return number.setScale(2, RoundingMode.HALF_EVEN).toPlainString();
    }
}
