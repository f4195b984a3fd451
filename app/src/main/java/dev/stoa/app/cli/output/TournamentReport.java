package dev.stoa.app.cli.output;

import dev.stoa.api.host.Printable;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.simulation.SeatTally;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.tournament.Standings;
import dev.stoa.app.platform.tournament.TournamentPlan;
import dev.stoa.data.csv.CsvRow;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.text.TextWidth;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tournament's result, for people, scripts and spreadsheets.
 *
 * @param partial whether it was interrupted
 */
public record TournamentReport(TournamentPlan plan, Standings standings, TournamentFailures failures, boolean partial) {
    private static final int SCREEN_COLUMNS = 80;
    private static final int LONGEST_NAME = 18;
    private static final int CROSS_CELL = 5;
    private static final List<String> COLUMNS =
            List.of("rank", "bot", "rating", "low", "high", "wins", "draws", "losses", "forfeits");

    public void printTable(PrintWriter out) {
        List<Standings.Row> rows = standings.rows();
        long lastSeed = plan.seedOf(plan.fixtures().get(plan.fixtures().size() - 1));
        out.println(plan.mode().modeId() + ": " + NumberText.count(standings.games(), "game")
                + (lastSeed == plan.firstSeed() ? ", seed " : ", seeds " + plan.firstSeed() + " to ") + lastSeed
                + (plan.opening() == 0 ? "" : ", " + NumberText.count(plan.opening(), "random move") + " first"));
        if (partial) {
            out.println("These standings are partial: the tournament was interrupted.");
        }
        if (standings.games() > 0 && !standings.hasPayoffs()) {
            out.println("No game ended with payoffs or scores, so only forfeits count. Other options may give some.");
        }
        if (standings.games() == 0) {
            printFailures(out);
            return;
        }
        out.println();
        boolean alone = plan.mode().wired().seats().size() == 1;
        TextTable table = new TextTable(List.of(
                "rank", "bot", "rating", "95% interval", "wins", "draws", "losses", "forfeits", alone ? "mean" : ""));
        for (Standings.Row row : rows) {
            SeatTally tally = row.tally();
            table.add(Stream.of(
                            row.rank(),
                            shortened(row.bot(), alone ? LONGEST_NAME : LONGEST_NAME + CROSS_CELL),
                            row.rating().value(),
                            String.format(
                                    Locale.ROOT,
                                    "%4d to %4d",
                                    row.rating().low(),
                                    row.rating().high()),
                            tally.wins(),
                            tally.draws(),
                            tally.losses(),
                            tally.failed(),
                            alone && tally.hasPayoffs() ? tally.meanPayoff().setScale(0, RoundingMode.HALF_EVEN) : "")
                    .map(String::valueOf)
                    .toList());
        }
        table.print(out, "");
        if (plan.mode().wired().seats().size() > plan.bots().size()) {
            out.println("A bot takes several seats of a game here, and each of them is counted.");
        }
        printCrossTable(rows, out);
        printFailures(out);
    }

    /** A long name keeps both its ends, since names often differ only at one. */
    private static String shortened(String name, int longest) {
        return name.length() <= longest
                ? name
                : name.substring(0, longest / 2 - 1) + ".." + name.substring(name.length() - (longest - 1) / 2);
    }

    private void printCrossTable(List<Standings.Row> rows, PrintWriter out) {
        int names = rows.stream()
                .mapToInt(row -> TextWidth.width(shortened(row.bot(), LONGEST_NAME)))
                .max()
                .orElseThrow();
        if (CROSS_CELL + names + CROSS_CELL * rows.size() > SCREEN_COLUMNS) {
            return;
        }
        TextTable table = new TextTable(Stream.concat(
                        Stream.of("", "% against"),
                        IntStream.rangeClosed(1, rows.size()).mapToObj(Integer::toString))
                .toList());
        for (int line = 0; line < rows.size(); line++) {
            String bot = rows.get(line).bot();
            Stream<String> shares = rows.stream()
                    .map(other -> standings.shareAgainst(bot, other.bot()))
                    .map(share -> share.isPresent() ? Long.toString(Math.round(100 * share.getAsDouble())) : "");
            table.add(Stream.concat(Stream.of(Integer.toString(line + 1), shortened(bot, LONGEST_NAME)), shares)
                    .toList());
        }
        out.println();
        table.print(out, "");
    }

    /** Prints the first forfeit of each bot, and the first failure of the mode. */
    public void printFailures(PrintWriter out) {
        for (Standings.Row row : standings.rows()) {
            failures.of(Optional.of(row.bot())).stream()
                    .findFirst()
                    .filter(any -> row.tally().failed() > 0)
                    .ifPresent(first -> printFailure(
                            "'" + row.bot() + "' forfeited "
                                    + NumberText.count(row.tally().failed(), "game") + ". In game " + first.game()
                                    + " it " + first.reason() + ".",
                            first,
                            out));
        }
        failures.of(Optional.empty()).stream()
                .findFirst()
                .ifPresent(first -> printFailure(
                        "Left out: " + NumberText.count(failures.ofTheMode(), "game")
                                + " that failed by no bot's fault. In game " + first.game() + ": " + first.reason(),
                        first,
                        out));
    }

    private static void printFailure(String sentence, TournamentFailures.Failure failure, PrintWriter out) {
        out.println();
        out.println(Printable.line(sentence));
        out.println("To repeat it: " + failure.command());
    }

    public void printJson(PrintWriter out) {
        out.println(ValueJson.line(new ObjectBuilder()
                .with("mode", plan.mode().modeId())
                .with("seed", plan.firstSeed())
                .with("opening", plan.opening())
                .with("games", standings.games())
                .with("failed", failures.ofTheMode())
                .with("partial", partial)
                .each("standings", standings.rows(), this::describe)
                .each("failures", failures.of(Optional.empty()), TournamentReport::describe)
                .value()));
    }

    private Value describe(Standings.Row row) {
        ObjectBuilder against = new ObjectBuilder();
        plan.bots().forEach(other -> standings
                .shareAgainst(row.bot(), other)
                .ifPresent(share -> against.with(
                        other, new Value.Decimal(SimulationResult.rounded(share).doubleValue()))));
        return figures(row)
                .maybe(
                        "payoff",
                        Optional.of(row.tally())
                                .filter(SeatTally::hasPayoffs)
                                .map(tally ->
                                        new Value.Decimal(tally.meanPayoff().doubleValue())))
                .with("against", against.value())
                .each("failures", failures.of(Optional.of(row.bot())), TournamentReport::describe)
                .value();
    }

    private static ObjectBuilder figures(Standings.Row row) {
        SeatTally tally = row.tally();
        return new ObjectBuilder()
                .with("bot", row.bot())
                .with("rank", row.rank())
                .with("rating", row.rating().value())
                .with("low", row.rating().low())
                .with("high", row.rating().high())
                .with("wins", tally.wins())
                .with("draws", tally.draws())
                .with("losses", tally.losses())
                .with("forfeits", tally.failed());
    }

    private static Value describe(TournamentFailures.Failure failure) {
        return new ObjectBuilder()
                .with("game", failure.game())
                .with("seed", failure.seed())
                .with("reason", failure.reason())
                .with("command", failure.command())
                .value();
    }

    public void printCsv(PrintWriter out) {
        StringBuilder text = new StringBuilder();
        CsvRow header = new CsvRow(text);
        COLUMNS.forEach(header::text);
        header.text("partial");
        header.end();
        for (Standings.Row row : standings.rows()) {
            CsvRow line = new CsvRow(text);
            Map<String, Value> figures = figures(row).value().byName();
            for (String column : COLUMNS) {
                if (figures.get(column) instanceof Value.Whole number) {
                    line.number(number.value());
                } else {
                    line.text(row.bot());
                }
            }
            line.text(Boolean.toString(partial));
            line.end();
        }
        out.print(text);
    }
}
