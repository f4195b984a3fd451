package dev.stoa.ui.game;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.ui.stage.Stage;

/** Puts games on the stage, and takes them off it. */
public final class Games {
    private final Stage stage;
    private final Host host;

    public Games(Stage stage, Host host) {
        this.stage = stage;
        this.host = host;
    }

    /** Shows a session over the open screens. Leaving it closes it, and so uncovers them or ends the program. */
    public void open(Session session) {
        GameScreen screen;
        try {
            screen = new GameScreen(stage, this, new Play(session));
        } catch (HostException failure) {
            fail(session, failure);
            return;
        } catch (RuntimeException | Error crash) {
            session.close();
            throw crash;
        }
        stage.open(screen);
        screen.begin();
    }

    /** Shows a session in place of the screen that chose it. */
    public void openInstead(Session session) {
        stage.back();
        open(session);
    }

    /** Starts a game in place of the screen that chose it, which stays if the game cannot start. */
    public void start(NewGame game) {
        stage.announce("Starting");
        openInstead(host.start(game));
    }

    /** Returns to the menu from a game whose mode threw. */
    void fail(Session session, HostException failure) {
        String message = String.valueOf(failure.getMessage());
        try {
            session.close();
        } catch (HostException unsaved) {
            message += "\n\n" + unsaved.getMessage();
        }
        stage.goHome();
        stage.tell("The game has stopped", message);
    }
}
