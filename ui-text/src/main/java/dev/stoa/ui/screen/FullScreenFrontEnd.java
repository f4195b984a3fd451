package dev.stoa.ui.screen;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.input.InputDecoder;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.InputQueue;
import dev.stoa.ui.terminal.ConnectedTerminal;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.TerminalClosedException;
import dev.stoa.ui.terminal.TerminalConnection;
import java.util.Optional;

/** The front end that fills a terminal. Several can run in one process, each with its own host, terminal and environment. */
public final class FullScreenFrontEnd implements FrontEnd {
    private final PlayerHost host;
    private final TerminalConnection terminal;
    private final TerminalEnvironment environment;

    public FullScreenFrontEnd(PlayerHost host, TerminalConnection terminal, TerminalEnvironment environment) {
        this.host = host;
        this.terminal = terminal;
        this.environment = environment;
    }

    @Override
    public ExitReason menu() {
        return run(Optional.empty());
    }

    @Override
    public ExitReason play(MatchSession session) {
        try (session) {
            return run(Optional.of(session));
        }
    }

    private ExitReason run(Optional<MatchSession> session) {
        try {
            InputDecoder decoder = new InputDecoder(terminal, environment.escapeWait(), InputEvent::now);
            InputQueue input = new InputQueue(decoder, terminal::suspend, terminal::abort);
            Display display = new Display(new ConnectedTerminal(terminal), environment, host.appearance());
            Optional<Runnable> stopRinging = host.lobby().map(lobby -> lobby.onTurn(input::bell));
            try {
                return new FullScreenRun(host, display, input::wake)
                        .run(session, input, () -> terminal.onRedrawNeeded(input::redraw));
            } finally {
                stopRinging.ifPresent(Runnable::run);
            }
        } catch (TerminalClosedException closed) {
            return ExitReason.INTERRUPTED;
        }
    }
}
