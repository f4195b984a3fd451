package dev.stoa.ui.game;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.TurnController;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.ScreenStack;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Keeps a game's screen up with what its match does between keys. It tells the match the pace that the player wants, and
 * reads the news when the match wakes it.
 */
final class MatchFollower {
    /** A bot that answered at once would leave no time to see one's own move. */
    private static final Duration BEFORE_A_BOTS_MOVE = Duration.ofMillis(500);
    /** A hint that comes this soon is shown with no sign that it is being thought of. */
    private static final Duration QUICK_HINT = Duration.ofMillis(20);
    /** The fewest milliseconds between two frames while turns are skipped. */
    private static final long SKIPPING_FRAME = 20;

    private final GameController controller;
    private final TurnController turns;
    private final MenuPane menu;
    private final PlaybackControls playback = new PlaybackControls();
    /** It begins true, since something may have happened between the first view and the listener's registration. */
    private final AtomicBoolean woken = new AtomicBoolean(true);

    private Pace pace = Pace.PAUSED;
    private boolean hintWanted;
    private long nextSkippingFrame = Long.MIN_VALUE;

    MatchFollower(ScreenStack screens, MatchSession session, GameController controller, MenuPane menu) {
        this.controller = controller;
        this.turns = controller.turns();
        this.menu = menu;
        session.onChange(() -> {
            // A covered screen reads nothing, but may have news for the one over it.
            if (!woken.getAndSet(true) || session.isShared() || session.hasUrgentNews()) {
                screens.wake();
            }
        });
    }

    PlaybackControls playback() {
        return playback;
    }

    boolean isWoken() {
        return woken.get();
    }

    /** Reads what the match woke the screen for, and returns whether there is something new to draw. */
    boolean catchUp(long now) {
        woken.set(false);
        if (playback.skipping()) {
            return skipOn(now);
        }
        boolean changed = turns.refresh();
        if (hintWanted && controller.hints().ask(Duration.ZERO)) {
            hintWanted = false;
            return true;
        }
        return changed;
    }

    private boolean skipOn(long now) {
        playback.countSkipped(turns.fetchNews().turns().size());
        if (!turns.isRunning()) {
            pause();
        } else if (now < nextSkippingFrame) {
            return false;
        }
        nextSkippingFrame = now + SKIPPING_FRAME;
        return true;
    }

    /** Stops the match, and shows any turn that it took just before, so that nothing moves once the screen says "Paused". */
    void pause() {
        playback.pause();
        updatePace(false);
        turns.refresh();
    }

    /** Takes a key in a game that runs by itself. */
    void press(Key key) {
        playback.press(key, () -> {
            updatePace(false);
            turns.step();
        });
        if (playback.paused() && !playback.skipping()) {
            pause();
        }
    }

    void askForHint() {
        hintWanted = !controller.hints().ask(QUICK_HINT);
    }

    boolean awaitsHint() {
        return hintWanted;
    }

    /** A hint for the last turn is of no use now. */
    void afterTurn() {
        hintWanted = false;
    }

    /** Tells the match the pace that suits the screen as it is now. No turn is to be taken while the game is hidden. */
    void updatePace(boolean hidden) {
        Pace wanted = hidden || hintWanted ? Pace.PAUSED : wantedPace();
        if (!wanted.equals(pace)) {
            pace = wanted;
            turns.setPace(wanted);
        }
    }

    private Pace wantedPace() {
        if (playback.skipping()) {
            return Pace.atOnce(Pace.UNLIMITED);
        }
        Optional<Duration> automatic =
                playback.interval().filter(any -> menu.inputMode() == TurnState.InputMode.RUNNING);
        return new Pace(
                controller.turn().onlyBots() ? automatic : Optional.of(BEFORE_A_BOTS_MOVE), automatic, Pace.UNLIMITED);
    }
}
