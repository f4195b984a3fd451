package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.Ending;
import dev.stoa.ui.game.Games;
import dev.stoa.ui.stage.Loop;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.Keyboard;
import dev.stoa.ui.terminal.TerminalClosedException;
import java.util.Optional;

/** One stay in full screen, from its first frame to the closing of its last screen, on any display. */
final class Visit {
    private final Host host;
    private final Stage stage;

    Visit(Host host, Display display) {
        this.host = host;
        this.stage = new Stage(display, shownOn -> new MainMenu(shownOn, host));
    }

    /** Opens a session, or without one the menu, and draws the first frame. */
    Stage begin(Optional<Session> session) {
        if (session.isPresent()) {
            new Games(stage, host).open(session.get());
        } else {
            stage.goHome();
        }
        stage.draw();
        return stage;
    }

    /** {@code afterFirstFrame} is for work that the first frame need not wait for. */
    Ending run(Optional<Session> session, Keyboard keyboard, Runnable afterFirstFrame) {
        try {
            begin(session);
            keyboard.start();
            afterFirstFrame.run();
            return Loop.run(stage, keyboard);
        } catch (TerminalClosedException closed) {
            return Ending.INTERRUPTED;
        } finally {
            stage.closeAll();
        }
    }
}
