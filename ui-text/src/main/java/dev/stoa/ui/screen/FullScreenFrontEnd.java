package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.input.InputDecoder;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.InputQueue;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.TerminalClosedException;
import dev.stoa.ui.terminal.Tty;
import java.io.IOException;
import java.util.Optional;

/** The front end that fills the terminal. It gives the terminal back as it found it, however it ends. */
public final class FullScreenFrontEnd implements FrontEnd {
    private static final int INTERRUPTED_STATUS = 130;

    /** The saves and back, the first mode, down, the wheel, Start, a turn, the help and back. */
    private static final String REHEARSED_KEYS = "s\033\033[H1\033[B\033[<64;1;1M\r\033[B\r\033[A?\033\033";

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
        return run(session, tty);
    }

    /** Goes through the menus and into the first game where nobody sees it, so that the JVM meets all the classes. */
    public void rehearse() throws IOException {
        Tty.showsErrors(); // Whatever the answer, asking loads JLine.
        if (!environment.isWindows()) {
            run(Optional.empty(), Tty.openUnseen(REHEARSED_KEYS));
        }
    }

    private ExitReason run(Optional<Session> session, Tty tty) {
        try (tty) {
            FullScreenSession fullScreen =
                    new FullScreenSession(host, new Display(tty, environment, host.appearance()));
            InputDecoder decoder = new InputDecoder(tty.input(), environment.escapeWait(), InputEvent::now);
            InputQueue input = new InputQueue(decoder, tty::suspend, () -> System.exit(INTERRUPTED_STATUS));
            return fullScreen.run(session, input, () -> tty.watch(input::redraw));
        } catch (TerminalClosedException closed) {
            return ExitReason.INTERRUPTED;
        }
    }
}
