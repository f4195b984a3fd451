package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.InputQueue;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.widget.EventLoop;
import dev.stoa.ui.widget.ScreenStack;
import java.util.Optional;

/** One stay in full screen, from its first frame to the closing of its last screen, on any display. */
final class FullScreenSession {
    private final Host host;
    private final ScreenStack screens;

    FullScreenSession(Host host, Display display) {
        this.host = host;
        this.screens = new ScreenStack(display, (shownOn, modeId) -> new MainMenu(shownOn, host, modeId));
    }

    /** Opens a session, or without one the menu, and draws the first frame. */
    ScreenStack begin(Optional<Session> session) {
        if (session.isPresent()) {
            new GameLauncher(screens, host).open(session.get());
        } else {
            screens.goHome(Optional.empty());
        }
        screens.draw();
        return screens;
    }

    /** {@code afterFirstFrame} is for work that the first frame need not wait for. */
    ExitReason run(Optional<Session> session, InputQueue input, Runnable afterFirstFrame) {
        try {
            begin(session);
            EventLoop loop = new EventLoop(screens, input);
            afterFirstFrame.run();
            input.start();
            screens.draw(); // The window may have changed its size before anything listened.
            return loop.run();
        } finally {
            screens.closeAll();
        }
    }
}
