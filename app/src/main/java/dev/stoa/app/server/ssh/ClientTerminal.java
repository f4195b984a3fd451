package dev.stoa.app.server.ssh;

import dev.stoa.data.server.ServerLimits;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.terminal.TerminalConnection;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a client has told of its terminal and its locale. Only the variables that a front end reads are kept, and only short ones. */
final class ClientTerminal {
    private static final Set<String> VARIABLES =
            Set.of("LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "STOA_ASCII", "COLORTERM", "COLORFGBG");
    private static final int LONGEST_VALUE = 100;

    private final ServerLimits limits;

    /** A client sends its locale only if it is set up to, and nearly every terminal shows UTF-8. */
    private final Map<String, String> variables =
            new ConcurrentHashMap<>(Map.of("LANG", "C.UTF-8", "SSH_CONNECTION", "yes"));

    private volatile Optional<TerminalConnection.Cells> size = Optional.empty();
    private volatile Runnable whenResized = () -> {};

    ClientTerminal(ServerLimits limits) {
        this.limits = limits;
    }

    /** Returns whether the variable is kept. */
    boolean set(String name, String value) {
        boolean kept = VARIABLES.contains(name) && value.length() <= LONGEST_VALUE;
        if (kept) {
            variables.put(name, value);
        }
        return kept;
    }

    void open(String term, int columns, int rows) {
        variables.put("TERM", term.length() <= LONGEST_VALUE ? term : "unknown");
        size = Optional.of(within(columns, rows));
    }

    void resize(int columns, int rows) {
        size = size.map(any -> within(columns, rows));
        whenResized.run();
    }

    /** A larger window has the screen in its top left corner. The front end takes a size of 0 for the usual one. */
    private TerminalConnection.Cells within(int columns, int rows) {
        return new TerminalConnection.Cells(Math.min(columns, limits.columns()), Math.min(rows, limits.rows()));
    }

    /** Returns nothing if the client has asked for no terminal. */
    Optional<TerminalConnection.Cells> size() {
        return size;
    }

    void onResize(Runnable listener) {
        whenResized = listener;
    }

    TerminalEnvironment environment(ZoneId timeZone) {
        return new TerminalEnvironment(Map.copyOf(variables), "", () -> timeZone);
    }
}
