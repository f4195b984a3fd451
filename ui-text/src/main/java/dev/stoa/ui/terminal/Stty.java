package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TerminalSize;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The terminal's settings and size. Each call starts one child process, since those are slow to start. */
final class Stty {
    static final File TERMINAL = new File("/dev/tty");

    /** Keys come one at a time, unechoed, and none of them stops the process, its output or dumps its threads. */
    private static final String RAW = "-icanon -echo -isig -ixon -iexten min 1 time 0";

    private static final TerminalSize USUAL = new TerminalSize(80, 24);
    /** Cells each way; more is a terminal's mistake, and would cost much memory. */
    private static final int LARGEST = 1000;

    private String original = "sane";
    private volatile TerminalSize size = USUAL;

    void takeOver() throws IOException {
        String[] answers =
                run("/bin/sh", "-c", "stty -g && stty size && exec stty " + RAW).split("\n", -1);
        original = answers[0];
        size = parse(answers[answers.length - 1]);
    }

    TerminalSize size() {
        return size;
    }

    synchronized void measure() throws IOException {
        size = parse(run("stty", "size"));
    }

    void restore() throws IOException {
        run("stty", original);
    }

    /** A serial line or a fresh pseudo-terminal says {@code 0 0}. */
    private static TerminalSize parse(String rowsAndColumns) {
        String[] figures = rowsAndColumns.split(" ", -1);
        try {
            int rows = Integer.parseInt(figures[0]);
            int columns = Integer.parseInt(figures[figures.length - 1]);
            return rows > 0 && columns > 0
                    ? new TerminalSize(Math.min(columns, LARGEST), Math.min(rows, LARGEST))
                    : USUAL;
        } catch (NumberFormatException unknown) {
            return USUAL;
        }
    }

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectInput(TERMINAL)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (InputStream answer = process.getInputStream()) {
            String text = new String(answer.readAllBytes(), StandardCharsets.US_ASCII).strip();
            if (process.waitFor() != 0) {
                throw new IOException("stty ended with status " + process.exitValue());
            }
            return text;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("stty was interrupted", e);
        }
    }
}
