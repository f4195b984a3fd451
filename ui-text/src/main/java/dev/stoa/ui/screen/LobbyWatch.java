package dev.stoa.ui.screen;

import dev.stoa.api.internal.match.Lobby;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Tells a screen when to read the lobby again. A busy lobby is read a few times a second, however often it changes. */
final class LobbyWatch {
    private static final long LEAST_MILLIS_BETWEEN = 250;

    private final AtomicBoolean changed = new AtomicBoolean();
    private final Optional<Runnable> stopListening;
    private long lastRead = InputEvent.now() - LEAST_MILLIS_BETWEEN;

    /** With no lobby, nothing is ever due. */
    LobbyWatch(ScreenStack screens, Optional<Lobby> lobby) {
        stopListening = lobby.map(open -> open.onChange(() -> {
            if (!changed.getAndSet(true)) {
                screens.wake();
            }
        }));
    }

    long due(long now) {
        return changed.get() ? lastRead + LEAST_MILLIS_BETWEEN - now : Screen.NEVER;
    }

    /** Returns whether the screen is to read the lobby now. */
    boolean takeChange(long now) {
        if (due(now) > 0) {
            return false;
        }
        lastRead = now;
        changed.set(false);
        return true;
    }

    void close() {
        stopListening.ifPresent(Runnable::run);
    }
}
