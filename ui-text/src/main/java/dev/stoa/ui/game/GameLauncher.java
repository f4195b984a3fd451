package dev.stoa.ui.game;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.widget.ScreenStack;
import java.util.Optional;
import java.util.function.Function;

/** Opens the screen of a game, and closes it if the game fails. */
public final class GameLauncher {
    private final ScreenStack screens;
    private final PlayerHost host;

    public GameLauncher(ScreenStack screens, PlayerHost host) {
        this.screens = screens;
        this.host = host;
    }

    /** Shows a session over the open screens. Leaving it closes it, and so uncovers them or ends the program. */
    public void open(MatchSession session) {
        GameScreen screen;
        try {
            warmUp(session.mode().id(), session.rematch());
            screen = new GameScreen(screens, this, session);
        } catch (HostException failure) {
            fail(session, failure);
            return;
        } catch (RuntimeException | Error crash) {
            session.close();
            throw crash;
        }
        screens.open(screen);
        screen.begin();
    }

    /** Gets a mode and the game's screen ready in the background. */
    public void warmUp(String modeId, Optional<NewGame> begun) {
        host.rehearse(modeId, begun, new GameRehearsal(host, screens.display().environment()));
    }

    /** Shows a session in place of the screen that chose it. */
    public void openInstead(MatchSession session) {
        try {
            screens.back();
        } finally {
            open(session);
        }
    }

    /** Opens a session in place of the screen that chose it, which stays if that fails. */
    void openInstead(Function<PlayerHost, MatchSession> opener) {
        openInstead(opener.apply(host));
    }

    /** Returns to the menu from a game whose mode threw. */
    void fail(MatchSession session, HostException failure) {
        String message = String.valueOf(failure.getMessage());
        try {
            session.close();
        } catch (HostException unsaved) {
            message += "\n\n" + unsaved.getMessage();
        }
        screens.goHome(Optional.empty());
        screens.tell("The game has stopped", message);
    }
}
