package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.Keyboard;
import dev.stoa.ui.terminal.Tty;
import java.io.IOException;
import java.util.Optional;

/** The front end that fills the terminal. It gives the terminal back as it found it, however it ends. */
public final class FullScreenFrontEnd implements FrontEnd {
    private static final int INTERRUPTED_STATUS = 130;

    private final Host host;
    private final FrontEnd fallback;
    private final TerminalEnvironment environment = new TerminalEnvironment(System.getenv());

    /** The {@code fallback} takes over if the terminal turns out to be unusable. */
    public FullScreenFrontEnd(Host host, FrontEnd fallback) {
        this.fallback = fallback;
        this.host = host;
    }

    /** Whether there is a terminal on which it can work. */
    public static boolean available() {
        return Tty.available(new TerminalEnvironment(System.getenv()));
    }

    @Override
    public ExitReason menu() {
        return run(Optional.empty());
    }

    @Override
    public ExitReason play(Session session) {
        try (session) {
            return run(Optional.of(session));
        }
    }

    private ExitReason run(Optional<Session> session) {
        Tty tty;
        try {
            tty = Tty.open(environment);
        } catch (IOException unusable) {
            return session.map(fallback::play).orElseGet(fallback::menu);
        }
        try (tty) {
            FullScreenSession fullScreen =
                    new FullScreenSession(host, new Display(tty, environment, host.appearance()));
            Keyboard keyboard = new Keyboard(tty, () -> System.exit(INTERRUPTED_STATUS));
            return fullScreen.run(session, keyboard, () -> tty.watchSize(keyboard::redraw));
        }
    }
}
