package dev.stoa.app.lab;

import dev.stoa.api.host.Odds;
import dev.stoa.api.value.Value;
import dev.stoa.app.cli.OptionValues;
import dev.stoa.app.simulation.Tally;
import dev.stoa.data.json.Fields;
import dev.stoa.data.json.ValueJson;
import java.io.PrintWriter;
import java.util.List;

/** Findings for scripts. */
final class JsonReport {
    private JsonReport() {}

    static void print(Findings findings, PrintWriter out) {
        out.println(ValueJson.line(new Fields()
                .with("mode", findings.modeId())
                .with("seed", findings.plan().firstSeed())
                .with("partial", new Value.Flag(findings.partial()))
                .each("cells", findings.rows(), row -> cell(row, findings.varied()))
                .value()));
    }

    private static Value cell(Findings.Row row, List<String> varied) {
        Tally tally = row.tally();
        Fields options = new Fields();
        row.cell()
                .settings()
                .forEach((name, value) -> options.with(
                        name,
                        name.equals(Sweep.BOT) && varied.contains(name)
                                ? new Value.Chars(value)
                                : OptionValues.typed(
                                        row.cell().setup().wired().options().option(name), value)));
        Fields outcomes = new Fields();
        Fields shares = new Fields();
        for (String result : tally.results()) {
            Odds.Share share = tally.share(result);
            outcomes.with(result, tally.count(result));
            shares.with(
                    result,
                    new Fields()
                            .with("share", decimal(share.share()))
                            .with("low", decimal(share.low()))
                            .with("high", decimal(share.high()))
                            .value());
        }
        Fields metrics = new Fields();
        tally.metrics()
                .forEach((name, spread) -> metrics.with(
                        name,
                        new Fields()
                                .with("mean", new Value.Decimal(spread.mean().doubleValue()))
                                .with("sd", new Value.Decimal(spread.deviation().doubleValue()))
                                .with("min", spread.min())
                                .with("max", spread.max())
                                .value()));
        return new Fields()
                .with("options", options.value())
                .with("bot", row.cell().botName())
                .with("runs", tally.runs())
                .with("failed", tally.failed())
                .with("outcomes", outcomes.value())
                .with("shares", shares.value())
                .with("metrics", metrics.value())
                .value();
    }

    private static Value decimal(double share) {
        return new Value.Decimal(Findings.rounded(share).doubleValue());
    }
}
