package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.plugin.ContentLoader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A simulation's result, ready to be shown.
 *
 * @param varied the names that differ from cell to cell
 * @param partial whether it was interrupted
 * @param plugins the ids of the added packs and extensions that had a part in the games
 * @param skippedPlugins the file names of those that were skipped
 */
public record SimulationResult(
        SimulationPlan plan,
        List<String> varied,
        List<Row> rows,
        boolean partial,
        List<String> plugins,
        List<String> skippedPlugins) {
    private static final int DECIMALS = 6;

    public record Row(SweepCell cell, ResultTally tally) {
        /** As in {@code size=10, cure=20}. */
        public String label(List<String> names) {
            return names.stream().map(name -> name + "=" + setting(name)).collect(Collectors.joining(", "));
        }

        /** Each seat with how it did, unless there is one seat and no payoff. */
        public Map<Seat, SeatTally> seats() {
            Map<Seat, SeatTally> bySeat = new LinkedHashMap<>();
            List<Seat> seats = cell.lineup().seats();
            if (seats.size() > 1 || cell.setup().wired().info().has(Feature.PAYOFFS)) {
                IntStream.range(0, seats.size()).forEach(seat -> bySeat.put(seats.get(seat), tally.seat(seat)));
            }
            return bySeat;
        }

        public String setting(String name) {
            return cell.settings().getOrDefault(name, "");
        }
    }

    public static SimulationResult of(Simulation simulation, List<String> varied, ContentLoader content) {
        SimulationPlan plan = simulation.plan();
        List<Row> rows = IntStream.range(0, plan.cells().size())
                .mapToObj(i -> new Row(plan.cells().get(i), simulation.tallies().get(i)))
                .toList();
        GameMode mode = plan.cells().get(0).setup().mode();
        Map<String, String> addedBots = ExtendedMode.addedBotsOf(mode);
        Stream<String> seated = plan.cells().stream()
                .flatMap(cell -> cell.lineup().seats().stream())
                .flatMap(seat -> Stream.ofNullable(addedBots.get(seat.player())));
        List<String> plugins = Stream.of(
                        content.addedPackIds(mode).stream(), ExtendedMode.ruleExtensionsOf(mode).stream(), seated)
                .flatMap(ids -> ids)
                .distinct()
                .sorted()
                .toList();
        return new SimulationResult(plan, varied, rows, simulation.isPartial(), plugins, content.skippedPlugins(mode));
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

    /** How each bot did, in any seat of the cells in which different bots met. */
    public Map<String, SeatTally> bots() {
        Map<String, SeatTally> byBot = new LinkedHashMap<>();
        rows.stream()
                .map(Row::seats)
                .filter(seats ->
                        seats.keySet().stream().map(Seat::player).distinct().count() > 1)
                .forEach(seats ->
                        seats.forEach((seat, tally) -> byBot.computeIfAbsent(seat.player(), bot -> new SeatTally())
                                .add(tally)));
        byBot.values().removeIf(tally -> tally.games() == 0 && tally.failed() == 0);
        return byBot;
    }

    public long failed() {
        return rows.stream().mapToLong(row -> row.tally().failed()).sum();
    }
}
