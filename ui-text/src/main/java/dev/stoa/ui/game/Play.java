package dev.stoa.ui.game;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Session;
import dev.stoa.ui.choice.History;
import dev.stoa.ui.choice.Moment;
import dev.stoa.ui.choice.Trail;
import dev.stoa.ui.terminal.Key;
import java.util.List;

/** A session under way: it takes turns, and keeps what the screen shows of them. */
final class Play {
    /** Milliseconds of skipping between two looks at the keyboard. */
    private static final long SKIP_SLICE = 20;

    private final Session session;
    private final LogPane log = new LogPane(new History());
    private final Trail trail;
    private Moment moment;

    Play(Session session) {
        this.session = session;
        this.moment = Moment.of(session);
        this.trail = new Trail(moment);
        log.addTurn(session.recentMessages());
        takeNotices();
    }

    Session session() {
        return session;
    }

    Moment moment() {
        return moment;
    }

    Trail trail() {
        return trail;
    }

    LogPane log() {
        return log;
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

    /** Repeats the scene's own action for a moment without building scenes, and tells whether it can go on. */
    boolean skipOn(Runnable afterEachTurn) {
        String actionId = moment.scene().autoAction().orElseThrow();
        long until = Key.now() + SKIP_SLICE;
        try {
            do {
                log.addTurn(session.apply(actionId));
                afterEachTurn.run();
            } while (session.outcome().isEmpty() && Key.now() < until);
            return session.outcome().isEmpty();
        } catch (RefusedException noLongerRunsByItself) {
            return false;
        }
    }

    void look(boolean stayInMenu) {
        moment = Moment.of(session);
        trail.follow(moment, stayInMenu);
        takeNotices();
    }

    /** Moves the host's notices to the log, and tells whether there were any. */
    boolean takeNotices() {
        List<String> notices = session.takeNotices();
        notices.forEach(log::note);
        return !notices.isEmpty();
    }
}
