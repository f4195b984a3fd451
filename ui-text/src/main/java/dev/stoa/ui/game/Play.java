package dev.stoa.ui.game;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Session;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.MessageHistory;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.terminal.Key;
import java.util.List;
import java.util.Optional;

/** A session under way: it takes turns, and keeps what the screen shows of them. */
final class Play {
    /** Milliseconds of skipping between two looks at the keyboard. */
    private static final long SKIP_SLICE = 20;

    private final Session session;
    private final LogPane log = new LogPane(new MessageHistory());
    private final MenuNavigator navigator;
    private TurnState turn;
    private boolean unsaved;

    Play(Session session) {
        this.session = session;
        this.turn = TurnState.of(session);
        this.navigator = new MenuNavigator(turn);
        log.addTurn(session.recentMessages());
        takeNotices();
    }

    Session session() {
        return session;
    }

    TurnState turn() {
        return turn;
    }

    MenuNavigator navigator() {
        return navigator;
    }

    LogPane log() {
        return log;
    }

    /** Whether saving was failing at the last look. */
    boolean unsaved() {
        return unsaved;
    }

    /** Takes a turn, and tells whether the game allowed it. */
    boolean take(String actionId, boolean stayInMenu) {
        try {
            log.addTurn(session.apply(actionId));
        } catch (RefusedException refused) {
            log.note(String.valueOf(refused.getMessage()));
            return false;
        }
        look(stayInMenu);
        return true;
    }

    /** Takes the game's own turns for a moment without drawing them, and tells whether it still runs by itself. */
    boolean skipOn(Runnable afterEachTurn) {
        long until = Key.now() + SKIP_SLICE;
        try {
            for (Optional<String> next = TurnState.autoActionOf(session);
                    next.isPresent();
                    next = TurnState.autoActionOf(session)) {
                if (Key.now() >= until) {
                    return true;
                }
                log.addTurn(session.apply(next.get()));
                afterEachTurn.run();
            }
            return false;
        } catch (RefusedException noLongerRunsByItself) {
            return false;
        }
    }

    void look(boolean stayInMenu) {
        turn = TurnState.of(session);
        navigator.follow(turn, stayInMenu);
        takeNotices();
    }

    /** Moves the host's notices to the log, and tells whether there is anything new to show. */
    boolean takeNotices() {
        List<String> notices = session.takeNotices();
        notices.forEach(log::note);
        boolean before = unsaved;
        unsaved = session.saveProblem().isPresent();
        return !notices.isEmpty() || unsaved != before;
    }
}
