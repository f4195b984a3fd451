package dev.stoa.app.lab;

import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.TextTable;
import dev.stoa.app.simulation.Plan;
import dev.stoa.app.simulation.Tally;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Findings for people: for each cell, the shares with bars, then the metrics. */
final class TableReport {
    private static final int BAR_CELLS = 30;

    private TableReport() {}

    static void print(Findings findings, boolean ascii, PrintWriter out) {
        Plan plan = findings.plan();
        out.println(findings.modeId() + ", seeds " + plan.firstSeed() + " to " + (plan.firstSeed() + plan.runs() - 1));
        if (findings.partial()) {
            out.println("These results are partial: the simulation was interrupted.");
        }
        for (Findings.Row row : findings.rows()) {
            Tally tally = row.tally();
            String label = row.label(findings.settingNames());
            String bot = findings.varied().contains(Sweep.BOT)
                    ? ""
                    : ", bot " + row.cell().botName();
            out.println();
            out.println(Printable.line((label.isEmpty() ? "Default options" : label) + bot + ": " + tally.runs()
                    + " runs" + (tally.failed() == 0 ? "" : ", " + tally.failed() + " failed")));
            if (tally.runs() > tally.failed()) {
                shares(findings.results(), tally, ascii).print(out, "  ");
            }
            if (!tally.metrics().isEmpty()) {
                out.println();
                metrics(tally).print(out, "  ");
            }
        }
    }

    private static TextTable shares(List<String> results, Tally tally, boolean ascii) {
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

    private static TextTable metrics(Tally tally) {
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
