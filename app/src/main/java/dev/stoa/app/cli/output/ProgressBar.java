package dev.stoa.app.cli.output;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;

/** One line on a terminal that shows how far a long job is, and how long it will take. */
public final class ProgressBar {
    private static final int CELLS = 30;
    private static final long REDRAW_NANOS = 100_000_000;

    private final PrintWriter terminal;
    private final long total;
    private final String unit;
    private final LongSupplier nanoTime;
    private final long began;
    private long drawn;
    private int width;

    /** The {@code unit} is what it counts, such as {@code games}. */
    public ProgressBar(PrintWriter terminal, long total, String unit, LongSupplier nanoTime) {
        this.unit = unit;
        this.terminal = terminal;
        this.total = total;
        this.nanoTime = nanoTime;
        this.began = nanoTime.getAsLong();
        this.drawn = began;
    }

    public void show(long done) {
        long now = nanoTime.getAsLong();
        if (now - drawn < REDRAW_NANOS) {
            return;
        }
        drawn = now;
        double share = (double) done / (double) total;
        long left = (long) Math.ceil((double) (now - began) * (1 - share) / share / 1e9);
        int filled = (int) (share * CELLS);
        overwrite(String.format(
                Locale.ROOT,
                "[%s%s] %3d%%  %d %s  %d:%02d left",
                "#".repeat(filled),
                ".".repeat(CELLS - filled),
                (int) (100 * share),
                done,
                unit,
                left / 60,
                left % 60));
    }

    public void clear() {
        if (width > 0) {
            width += "^C".length(); // The terminal may have echoed an interrupt after the line.
            overwrite("");
        }
    }

    private void overwrite(String line) {
        terminal.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + (line.isEmpty() ? "\r" : ""));
        terminal.flush();
        width = line.length();
    }
}
