package dev.stoa.app.cli.output;

import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.Feature;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.simulation.MetricsBuffer;
import dev.stoa.app.platform.simulation.RunFormatter;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SweepCell;
import dev.stoa.data.csv.CsvRow;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.LockedFile;
import dev.stoa.data.store.StoreException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** {@code --runs-file}: a CSV row for each game, in seed order. */
public final class RunsFile implements RunFormatter, AutoCloseable {
    private static final int SEEDS_TRIED = 20;

    private final Path file;
    private final List<String> metricNames;
    private final List<String> paidSeats;
    private final LockedFile locked;
    private final Writer out;

    public RunsFile(Path file, SimulationPlan plan) throws StoreException {
        this.file = file;
        this.paidSeats = plan.cells().stream()
                .map(cell -> cell.setup().wired())
                .filter(mode -> mode.info().has(Feature.PAYOFFS))
                .flatMap(mode -> mode.seats().stream())
                .distinct()
                .toList();
        this.metricNames = plan.cells().stream()
                .flatMap(cell -> metricNames(cell, plan).stream())
                .distinct()
                .toList();
        try {
            locked = FileLocks.overwrite(file);
            out = new BufferedWriter(
                    new OutputStreamWriter(Channels.newOutputStream(locked.channel()), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
        StringBuilder text = new StringBuilder();
        CsvRow header = new CsvRow(text);
        Set<String> settings = plan.cells().get(0).settings().keySet();
        header.text("seed");
        // The ring has both an option and a metric named rounds.
        settings.forEach(name -> header.text(metricNames.contains(name) ? "option_" + name : name));
        header.text("result");
        metricNames.forEach(header::text);
        paidSeats.forEach(seat -> header.text(SweepCell.SEAT + seat + "_payoff"));
        header.end();
        write(text);
    }

    /** A game has its metrics' names from the start, so the header needs no game played. */
    private static Set<String> metricNames(SweepCell cell, SimulationPlan plan) {
        HostException failure = null;
        for (int run = 0; run < Math.min(SEEDS_TRIED, plan.runs()); run++) {
            try {
                return RunningGame.start(cell.setup(), plan.firstSeed() + run)
                        .metrics()
                        .keySet();
            } catch (HostException e) {
                failure = e;
            }
        }
        throw Objects.requireNonNull(failure);
    }

    @Override
    public void append(
            StringBuilder lines, long seed, SweepCell cell, String result, MetricsBuffer metrics, List<Long> payoffs) {
        CsvRow row = new CsvRow(lines);
        row.number(seed);
        cell.settings().values().forEach(row::text);
        row.text(result);
        for (String name : metricNames) {
            metrics.find(name).ifPresentOrElse(row::number, row::blank);
        }
        for (String seat : paidSeats) {
            int index = cell.setup().wired().seats().indexOf(seat);
            if (index >= 0 && index < payoffs.size()) {
                row.number(payoffs.get(index));
            } else {
                row.blank();
            }
        }
        row.end();
    }

    public void write(CharSequence lines) {
        try {
            out.append(lines);
        } catch (IOException e) {
            throw new HostException(StoreException.failed("write", file, e).sentence(), e);
        }
    }

    @Override
    public void close() throws StoreException {
        try (locked) {
            out.flush();
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }
}
