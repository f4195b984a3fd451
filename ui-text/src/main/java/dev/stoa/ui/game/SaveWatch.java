package dev.stoa.ui.game;

import dev.stoa.api.host.Session;
import java.util.OptionalLong;

/** Watches whether a game is saved, for the sign that says when it is not. */
final class SaveWatch {
    /** Milliseconds between two looks, since saves are written on another thread. */
    private static final long POLL = 500;

    /** Milliseconds between two tries to store the result of a finished game. The host retries the save by itself. */
    private static final long RETRY = 2000;

    private final Session session;
    private OptionalLong polled = OptionalLong.empty();
    private long nextRetry;
    private boolean fails;

    SaveWatch(Session session) {
        this.session = session;
    }

    boolean fails() {
        return fails;
    }

    void read() {
        fails = session.saveProblem().isPresent();
    }

    /** The milliseconds from {@code now} until the next {@link #poll}. */
    long due(long now) {
        return polled.isPresent() ? polled.getAsLong() + POLL - now : 0;
    }

    /** Looks again, and tells whether the sign has come or gone. */
    boolean poll(long now) {
        boolean failed = fails;
        if (!failed || polled.isEmpty()) {
            nextRetry = now + RETRY;
        } else if (now >= nextRetry && session.outcome().isPresent()) {
            session.saveNow();
            nextRetry = now + RETRY;
        }
        polled = OptionalLong.of(now);
        read();
        return fails != failed;
    }
}
