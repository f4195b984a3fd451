package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.screen.FullScreenFrontEnd;
import dev.stoa.ui.terminal.TerminalConnection;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A terminal of 80 by 24 in memory, with a full-screen front end running on it. It keeps all that it was ever sent. */
final class MemoryTerminal implements TerminalConnection, AutoCloseable {
    private static final Pattern ESCAPE_OR_CHARACTER = Pattern.compile("\033\\[([0-9;?]*)([A-Za-z])|(?s).");
    private static final int COLUMNS = 80;
    private static final int ROWS = 24;
    private static final long TIMEOUT_MILLIS = 60_000;

    private final BlockingQueue<Integer> keys = new LinkedBlockingQueue<>();
    private final StringBuilder received = new StringBuilder();
    private final StringBuilder cells = new StringBuilder(" ".repeat(COLUMNS * ROWS));
    private final CompletableFuture<ExitReason> frontEnd;
    private int cursor;

    MemoryTerminal(PlayerHost host, MatchSession session, Map<String, String> variables) {
        frontEnd = CompletableFuture.supplyAsync(
                () -> new FullScreenFrontEnd(host, this, new TerminalEnvironment(variables)).play(session),
                work -> new Thread(work).start());
    }

    /** Types a line into a field. Only its last character is a key, since keys that come at once count as a paste. */
    MemoryTerminal enter(String text) {
        int last = text.length() - 1;
        return press("\033[200~" + text.substring(0, last) + "\033[201~" + text.substring(last) + "\r");
    }

    MemoryTerminal press(String characters) {
        characters.chars().forEach(keys::add);
        return this;
    }

    synchronized MemoryTerminal await(String text) throws InterruptedException {
        long deadline = System.currentTimeMillis() + TIMEOUT_MILLIS;
        while (!screen().contains(text) && System.currentTimeMillis() < deadline) {
            wait(TIMEOUT_MILLIS);
        }
        assertThat(screen()).contains(text);
        return this;
    }

    synchronized String screen() {
        return cells.toString().replaceAll("(.{" + COLUMNS + "})", "$1\n");
    }

    synchronized String received() {
        return received.toString();
    }

    @Override
    public synchronized void write(String frame) {
        received.append(frame);
        ESCAPE_OR_CHARACTER.matcher(frame).results().forEach(part -> {
            if (part.group(2) == null) {
                cells.setCharAt(cursor++, part.group().charAt(0));
            } else if (part.group(2).equals("H")) {
                String[] place = part.group(1).split(";");
                cursor = (Integer.parseInt(place[0]) - 1) * COLUMNS + Integer.parseInt(place[1]) - 1;
            }
        });
        notifyAll();
    }

    @Override
    public int read(long millis) {
        try {
            return Objects.requireNonNullElse(keys.poll(millis, TimeUnit.MILLISECONDS), SILENCE);
        } catch (InterruptedException e) {
            return CLOSED;
        }
    }

    @Override
    public Cells size() {
        return new Cells(COLUMNS, ROWS);
    }

    @Override
    public void reportMouse(boolean wanted) {}

    @Override
    public void onRedrawNeeded(Runnable listener) {}

    @Override
    public void suspend() {}

    @Override
    public void abort() {}

    /** Cuts the connection, and waits for the front end to end. */
    @Override
    public void close() {
        keys.add(CLOSED);
        frontEnd.join();
    }
}
