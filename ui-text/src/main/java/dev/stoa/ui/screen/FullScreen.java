package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.Ending;
import dev.stoa.ui.Environment;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.Keyboard;
import dev.stoa.ui.terminal.Tty;
import java.io.IOException;
import java.util.Optional;

/** The front end that fills the terminal. It gives the terminal back as it found it, however it ends. */
public final class FullScreen implements FrontEnd {
    private static final int INTERRUPTED_STATUS = 130;

    private final Host host;
    private final FrontEnd fallback;
    private final Environment environment = new Environment(System.getenv());

    /** The {@code fallback} takes over if the terminal turns out to be unusable. */
    public FullScreen(Host host, FrontEnd fallback) {
        this.fallback = fallback;
        this.host = host;
    }

    /** Whether there is a terminal on which it can work. */
    public static boolean available() {
        return Tty.available(new Environment(System.getenv()));
    }

    @Override
    public Ending menu() {
        return run(Optional.empty());
    }

    @Override
    public Ending play(Session session) {
        try (session) {
            return run(Optional.of(session));
        }
    }

    private Ending run(Optional<Session> session) {
        Tty tty;
        try {
            tty = Tty.open(environment);
        } catch (IOException unusable) {
            return session.map(fallback::play).orElseGet(fallback::menu);
        }
        try (tty) {
            Visit visit = new Visit(host, new Display(tty, environment, host.appearance()));
            Keyboard keyboard = new Keyboard(tty, () -> System.exit(INTERRUPTED_STATUS));
            return visit.run(session, keyboard, () -> tty.watchSize(keyboard::redraw));
        }
    }
}
