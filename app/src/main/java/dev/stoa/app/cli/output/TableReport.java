package dev.stoa.app.cli.output;

import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Printable;
import dev.stoa.api.host.Seat;
import dev.stoa.app.platform.simulation.ResultTally;
import dev.stoa.app.platform.simulation.SeatTally;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A simulation's result for people: for each cell, the shares with bars, then the seats and the metrics. */
public final class TableReport {
    private static final int BAR_CELLS = 30;
    private static final List<String> RECORD = List.of("wins", "draws", "losses", "won", "95% interval", "payoff");

    private TableReport() {}

    public static void print(SimulationResult simulation, boolean ascii, PrintWriter out) {
        SimulationPlan plan = simulation.plan();
        out.println(
                simulation.modeId() + ", seeds " + plan.firstSeed() + " to " + (plan.firstSeed() + plan.runs() - 1));
        printPlugins(simulation, out);
        if (simulation.partial()) {
            out.println("These results are partial: the simulation was interrupted.");
        }
        for (SimulationResult.Row row : simulation.rows()) {
            ResultTally tally = row.tally();
            String label = row.label(simulation.settingNames());
            String bot =
                    simulation.varied().contains(SweepCell.BOT) || row.seats().size() > 1
                            ? ""
                            : ", bot " + row.cell().botName();
            out.println();
            out.println(Printable.line((label.isEmpty() ? "Default options" : label) + bot + ": " + tally.runs()
                    + " runs" + (tally.failed() == 0 ? "" : ", " + tally.failed() + " failed")));
            if (tally.runs() > tally.failed()) {
                shares(simulation.results(), tally, ascii).print(out, "  ");
            }
            if (!row.seats().isEmpty()) {
                out.println();
                seats(row.seats()).print(out, "  ");
            }
            if (!tally.metrics().isEmpty()) {
                out.println();
                metrics(tally).print(out, "  ");
            }
            plan.actionPrefix().ifPresent(prefix -> printActions(prefix, simulation.results(), tally, out));
        }
        if (simulation.rows().size() > 1 && !simulation.bots().isEmpty()) {
            printBots(simulation, out);
        }
    }

    private static void printPlugins(SimulationResult simulation, PrintWriter out) {
        if (!simulation.plugins().isEmpty()) {
            out.println(Printable.line("With the plugins: " + String.join(", ", simulation.plugins())));
        }
        if (!simulation.skippedPlugins().isEmpty()) {
            out.println(Printable.line(
                    "Skipped, and so not in these results: " + String.join(", ", simulation.skippedPlugins())));
        }
    }

    private static void printActions(String prefix, List<String> results, ResultTally tally, PrintWriter out) {
        out.println();
        if (tally.actions().byId().isEmpty()) {
            out.println(Printable.line("  No action that begins with '" + prefix + "' was offered."));
            return;
        }
        TextTable table = new TextTable(join(List.of("action", "offered", "taken", "share", "games"), results));
        tally.actions()
                .byId()
                .forEach((id, counts) -> table.add(join(
                        List.of(
                                id,
                                Long.toString(counts.offered()),
                                Long.toString(counts.taken()),
                                percent(counts.taken(), counts.offered()),
                                Long.toString(counts.games())),
                        results.stream()
                                .map(result -> percent(counts.outcomes().getOrDefault(result, 0L), counts.games()))
                                .toList())));
        table.print(out, "  ");
    }

    private static String percent(long part, long whole) {
        return whole == 0 ? "" : String.format(Locale.ROOT, "%.1f%%", 100.0 * part / whole);
    }

    private static void printBots(SimulationResult simulation, PrintWriter out) {
        out.println();
        out.println("Each bot against the others, in any seat");
        boolean failures = simulation.failed() > 0;
        TextTable table = new TextTable(join(join(List.of("bot"), RECORD), failures ? List.of("failed") : List.of()));
        simulation
                .bots()
                .forEach((bot, tally) -> table.add(join(
                        join(List.of(bot), record(tally)),
                        failures ? List.of(Long.toString(tally.failed())) : List.of())));
        table.print(out, "  ");
        if (failures) {
            out.println("  Games that failed are left out, which flatters a bot that fails when it is behind.");
            out.println("  In 'stoa tournament' a bot loses such a game.");
        }
    }

    /** Without payoffs there is no telling who won, and one seat has nobody to beat. */
    private static TextTable seats(Map<Seat, SeatTally> seats) {
        boolean paid = seats.values().stream().anyMatch(tally -> tally.games() > 0);
        int from = !paid ? RECORD.size() : seats.size() == 1 ? RECORD.size() - 1 : 0;
        TextTable table = new TextTable(join(List.of("seat", "bot"), RECORD.subList(from, RECORD.size())));
        seats.forEach((seat, tally) -> table.add(
                join(List.of(seat.name(), seat.player()), record(tally).subList(from, RECORD.size()))));
        return table;
    }

    private static List<String> record(SeatTally tally) {
        return List.of(
                Long.toString(tally.wins()),
                Long.toString(tally.draws()),
                Long.toString(tally.losses()),
                percent(tally.winShare()),
                interval(tally.winShare()),
                twoPlaces(tally.meanPayoff())
                        + tally.payoffMargin()
                                .map(margin -> " +/- " + twoPlaces(margin))
                                .orElse(""));
    }

    private static List<String> join(List<String> first, List<String> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }

    private static String percent(Odds.Share share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share.share());
    }

    private static String interval(Odds.Share share) {
        return String.format(Locale.ROOT, "%5.1f to %5.1f%%", 100 * share.low(), 100 * share.high());
    }

    private static TextTable shares(List<String> results, ResultTally tally, boolean ascii) {
        TextTable table = new TextTable(List.of("outcome", "games", "share", "95% interval", ""));
        for (String result : results) {
            Odds.Share share = tally.share(result);
            int filled = (int) Math.round(share.share() * BAR_CELLS);
            table.add(List.of(
                    result,
                    Long.toString(tally.count(result)),
                    percent(share),
                    interval(share),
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
