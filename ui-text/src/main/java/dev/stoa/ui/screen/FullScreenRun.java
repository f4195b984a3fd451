package dev.stoa.ui.screen;

import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.InputQueue;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.widget.EventLoop;
import dev.stoa.ui.widget.ScreenStack;
import java.util.Optional;

/** One run of the full screen, from its first frame to the closing of its last screen, on any display. */
final class FullScreenRun {
    private final PlayerHost host;
    private final ScreenStack screens;

    FullScreenRun(PlayerHost host, Display display, Runnable wake) {
        this.host = host;
        this.screens = new ScreenStack(display, wake, (shownOn, modeId) -> new MainMenu(shownOn, host, modeId));
    }

    /** Opens a session, or without one the menu, and draws the first frame. */
    ScreenStack begin(Optional<MatchSession> session) {
        if (session.isPresent()) {
            new GameLauncher(screens, host).open(session.get());
        } else {
            screens.goHome(Optional.empty());
            host.lobby().flatMap(Lobby::reconnect).ifPresent(new GameLauncher(screens, host)::open);
        }
        screens.draw();
        return screens;
    }

    /** {@code afterFirstFrame} is for work that the first frame need not wait for. */
    ExitReason run(Optional<MatchSession> session, InputQueue input, Runnable afterFirstFrame) {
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
