package dev.stoa.app.cli.output;

import dev.stoa.api.host.Odds;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.simulation.ActionTally;
import dev.stoa.app.platform.simulation.ResultTally;
import dev.stoa.app.platform.simulation.SeatTally;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** A simulation's result for scripts. */
public final class JsonReport {
    private JsonReport() {}

    public static void print(SimulationResult simulation, PrintWriter out) {
        out.println(ValueJson.line(new ObjectBuilder()
                .with("mode", simulation.modeId())
                .with("seed", simulation.plan().firstSeed())
                .with("partial", simulation.partial())
                .each("plugins", simulation.plugins(), Value.Chars::new)
                .each("skippedPlugins", simulation.skippedPlugins(), Value.Chars::new)
                .each("cells", simulation.rows(), row -> cell(row, simulation))
                .each(
                        "bots",
                        List.copyOf(simulation.bots().entrySet()),
                        bot -> record(new ObjectBuilder().with("bot", bot.getKey()), bot.getValue(), true))
                .value()));
    }

    private static Value cell(SimulationResult.Row row, SimulationResult simulation) {
        List<String> varied = simulation.varied();
        ResultTally tally = row.tally();
        ObjectBuilder options = new ObjectBuilder();
        row.cell()
                .settings()
                .forEach((name, value) -> options.with(
                        name,
                        (name.equals(SweepCell.BOT) && varied.contains(name))
                                        || !row.cell()
                                                .setup()
                                                .wired()
                                                .options()
                                                .asMap()
                                                .containsKey(name)
                                ? new Value.Chars(value)
                                : OptionValues.typed(
                                        row.cell().setup().wired().options().option(name), value)));
        ObjectBuilder outcomes = new ObjectBuilder();
        ObjectBuilder shares = new ObjectBuilder();
        for (String result : tally.results()) {
            Odds.Share share = tally.share(result);
            outcomes.with(result, tally.count(result));
            shares.with(result, share(share));
        }

        return new ObjectBuilder()
                .with("options", options.value())
                .with("bot", row.cell().botName())
                .with("runs", tally.runs())
                .with("failed", tally.failed())
                .with("outcomes", outcomes.value())
                .with("shares", shares.value())
                .each(
                        "seats",
                        List.copyOf(row.seats().entrySet()),
                        seat -> record(
                                new ObjectBuilder()
                                        .with("seat", seat.getKey().name())
                                        .with("bot", seat.getKey().player()),
                                seat.getValue(),
                                row.seats().size() > 1))
                .with("metrics", metrics(tally))
                .maybe(
                        "actions",
                        simulation
                                .plan()
                                .actionPrefix()
                                .map(any -> ObjectBuilder.list(
                                        List.copyOf(tally.actions().byId().entrySet()), JsonReport::action)))
                .value();
    }

    private static Value action(Map.Entry<String, ActionTally.Counts> action) {
        ObjectBuilder outcomes = new ObjectBuilder();
        action.getValue().outcomes().forEach(outcomes::with);
        return new ObjectBuilder()
                .with("id", action.getKey())
                .with("offered", action.getValue().offered())
                .with("taken", action.getValue().taken())
                .with("outcomes", outcomes.value())
                .value();
    }

    private static Value record(ObjectBuilder fields, SeatTally tally, boolean contested) {
        if (tally.games() > 0) {
            BigDecimal mean = tally.meanPayoff();
            fields.with("payoff", new Value.Decimal(mean.doubleValue()))
                    .with(
                            "payoffLow",
                            new Value.Decimal(mean.subtract(tally.payoffMargin().orElse(BigDecimal.ZERO))
                                    .doubleValue()))
                    .with(
                            "payoffHigh",
                            new Value.Decimal(mean.add(tally.payoffMargin().orElse(BigDecimal.ZERO))
                                    .doubleValue()));
            if (contested) {
                fields.with("wins", tally.wins())
                        .with("draws", tally.draws())
                        .with("losses", tally.losses())
                        .with("won", share(tally.winShare()));
            }
        }
        return fields.with("failed", tally.failed()).value();
    }

    private static Value share(Odds.Share share) {
        return new ObjectBuilder()
                .with("share", decimal(share.share()))
                .with("low", decimal(share.low()))
                .with("high", decimal(share.high()))
                .value();
    }

    private static Value decimal(double share) {
        return new Value.Decimal(SimulationResult.rounded(share).doubleValue());
    }

    private static Value metrics(ResultTally tally) {
        ObjectBuilder metrics = new ObjectBuilder();
        tally.metrics()
                .forEach((name, spread) -> metrics.with(
                        name,
                        new ObjectBuilder()
                                .with("mean", new Value.Decimal(spread.mean().doubleValue()))
                                .with("sd", new Value.Decimal(spread.deviation().doubleValue()))
                                .with("min", spread.min())
                                .with("max", spread.max())
                                .value()));
        return metrics.value();
    }
}
