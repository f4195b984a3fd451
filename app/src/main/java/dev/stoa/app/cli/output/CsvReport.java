package dev.stoa.app.cli.output;

import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Seat;
import dev.stoa.app.platform.simulation.ActionTally;
import dev.stoa.app.platform.simulation.MetricStatistics;
import dev.stoa.app.platform.simulation.ResultTally;
import dev.stoa.app.platform.simulation.SeatTally;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import dev.stoa.data.csv.CsvRow;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A simulation's result for spreadsheets: a row for each cell. */
public final class CsvReport {
    private static final List<String> PER_RESULT = List.of("_games", "_share", "_low", "_high");
    private static final List<String> PER_SEAT = List.of("_bot", "_wins", "_draws", "_losses", "_payoff");

    /** These came later, so they stand after all the others. */
    private static final List<String> PER_SEAT_LAST = List.of("_payoff_low", "_payoff_high", "_failed");

    private static final List<String> PER_METRIC = List.of("_mean", "_sd", "_min", "_max");

    private CsvReport() {}

    public static void print(SimulationResult simulation, PrintWriter out) {
        List<String> results = simulation.results();
        List<String> metrics = simulation.metricNames();
        List<String> seats = simulation.rows().stream()
                .flatMap(row -> row.seats().keySet().stream())
                .map(Seat::name)
                .distinct()
                .toList();
        StringBuilder text = new StringBuilder();
        CsvRow header = new CsvRow(text);
        simulation.settingNames().forEach(header::text);
        List.of("runs", "failed", "partial").forEach(header::text);
        results.forEach(result -> PER_RESULT.forEach(suffix -> header.text(result + suffix)));
        metrics.forEach(metric -> PER_METRIC.forEach(suffix -> header.text(metric + suffix)));
        seats.forEach(seat -> PER_SEAT.forEach(suffix -> header.text(SweepCell.SEAT + seat + suffix)));
        seats.forEach(seat -> PER_SEAT_LAST.forEach(suffix -> header.text(SweepCell.SEAT + seat + suffix)));
        List<String> actions = simulation.rows().stream()
                .flatMap(row -> row.tally().actions().byId().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        actions.forEach(id -> Stream.concat(Stream.of("offered", "taken"), results.stream())
                .forEach(figure -> header.text("action." + id + "_" + figure)));
        Map<String, List<String>> plugins =
                new TreeMap<>(Map.of("plugins", simulation.plugins(), "skipped_plugins", simulation.skippedPlugins()));
        plugins.values().removeIf(List::isEmpty);
        plugins.keySet().forEach(header::text);
        header.end();
        for (SimulationResult.Row row : simulation.rows()) {
            CsvRow line = new CsvRow(text);
            row.cell().settings().values().forEach(line::text);
            line.number(row.tally().runs());
            line.number(row.tally().failed());
            line.text(Boolean.toString(simulation.partial()));
            results.forEach(result -> result(row.tally(), result, line));
            metrics.forEach(metric -> metric(row.tally().metrics().get(metric), line));
            seats.forEach(seat -> seat(row.seats(), seat, line));
            seats.forEach(seat -> intervalAndFailures(row.seats(), seat, line));
            actions.forEach(id ->
                    action(row.tally().actions().byId().getOrDefault(id, new ActionTally.Counts()), results, line));
            plugins.values().forEach(names -> line.text(String.join(" ", names)));
            line.end();
        }
        out.print(text);
    }

    private static void action(ActionTally.Counts counts, List<String> results, CsvRow line) {
        line.number(counts.offered());
        line.number(counts.taken());
        results.forEach(result -> line.number(counts.outcomes().getOrDefault(result, 0L)));
    }

    private static void result(ResultTally tally, String result, CsvRow line) {
        Odds.Share share = tally.share(result);
        line.number(tally.count(result));
        line.number(SimulationResult.rounded(share.share()));
        line.number(SimulationResult.rounded(share.low()));
        line.number(SimulationResult.rounded(share.high()));
    }

    private static void metric(@Nullable MetricStatistics statistics, CsvRow line) {
        if (statistics == null) {
            PER_METRIC.forEach(suffix -> line.blank());
            return;
        }
        line.number(statistics.mean());
        line.number(statistics.deviation());
        line.number(statistics.min());
        line.number(statistics.max());
    }

    /** An option may leave a cell without the seat. */
    private static void seat(Map<Seat, SeatTally> seats, String name, CsvRow line) {
        seats.keySet().stream()
                .filter(seat -> seat.name().equals(name))
                .findFirst()
                .ifPresentOrElse(
                        seat -> {
                            SeatTally tally = Objects.requireNonNull(seats.get(seat));
                            line.text(seat.player());
                            boolean contested = tally.games() > 0 && seats.size() > 1;
                            Stream.of(tally.wins(), tally.draws(), tally.losses())
                                    .forEach(count -> {
                                        if (contested) {
                                            line.number(count);
                                        } else {
                                            line.blank();
                                        }
                                    });
                            if (tally.games() > 0) {
                                line.number(tally.meanPayoff());
                            } else {
                                line.blank();
                            }
                        },
                        () -> PER_SEAT.forEach(suffix -> line.blank()));
    }

    private static void intervalAndFailures(Map<Seat, SeatTally> seats, String name, CsvRow line) {
        Optional<SeatTally> tally = seats.entrySet().stream()
                .filter(seat -> seat.getKey().name().equals(name))
                .map(Map.Entry::getValue)
                .findFirst();
        tally.flatMap(each -> each.payoffMargin().map(each.meanPayoff()::subtract))
                .ifPresentOrElse(line::number, line::blank);
        tally.flatMap(each -> each.payoffMargin().map(each.meanPayoff()::add))
                .ifPresentOrElse(line::number, line::blank);
        tally.ifPresentOrElse(each -> line.number(each.failed()), line::blank);
    }
}
