package dev.stoa.ui.widget;

import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.input.KeyRepeatDetector;
import dev.stoa.ui.input.KeyboardLayout;
import java.util.Optional;

/**
 * Hands each event to the top screen as the key that it means there. A held key goes on only if it moves or types, and
 * only until the screen changes under it. Times are in milliseconds.
 */
public final class InputRouter {
    /** A click so soon after one that confirmed is the second half of a double click. */
    private static final long DOUBLE_CLICK = 250;

    /** Repeats of an arrow key that have waited this long are dropped, since the key may have been let go by now. */
    private static final long STALE = 150;

    /** A question cannot have been read so soon after the letter that opened it. */
    private static final long UNREAD = 20;

    private final ScreenStack screens;
    private final KeyboardLayout layout;
    private final KeyRepeatDetector repeats;
    private final long repeatWait;

    /** A key that counts unless repeats follow it. */
    private Optional<InputEvent.Press> doubtful = Optional.empty();

    private long changesAtPress;
    private long lastTyped = Long.MIN_VALUE;
    private long ignoreClicksUntil = Long.MIN_VALUE;

    public InputRouter(ScreenStack screens, long now) {
        TerminalEnvironment environment = screens.display().environment();
        this.screens = screens;
        this.layout = new KeyboardLayout(environment.isGreek());
        this.repeats = new KeyRepeatDetector(now);
        this.repeatWait = environment.repeatWait();
    }

    /** Takes an event, and tells whether there may be something new to draw. */
    public boolean accept(InputEvent event, long now) {
        if (event == InputEvent.Control.REDRAW) {
            screens.display().forget();
            screens.draw();
        } else if (event == InputEvent.Control.BELL) {
            screens.display().bell();
        } else if (event instanceof InputEvent.Press press) {
            press(press, now);
        } else if (event instanceof InputEvent.Paste paste) {
            settleDoubt();
            screens.toTop(screen -> screen.paste(paste.text()));
        } else if (event instanceof InputEvent.Mouse mouse) {
            settleDoubt();
            screens.keyAt(mouse).ifPresent(key -> click(key, mouse.time()));
        }
        return doubtful.isEmpty();
    }

    /** The milliseconds until there is work for {@link #tick}. */
    public long due(long now) {
        return doubtful.isPresent()
                ? Math.min(doubtful.get().time() + repeatWait - now, screens.due(now))
                : screens.due(now);
    }

    /** Lets time pass, and tells whether there is something new to draw. */
    public boolean tick(long now) {
        if (doubtful.isPresent() && now >= doubtful.get().time() + repeatWait) {
            settleDoubt();
            return true;
        }
        return screens.tick(now);
    }

    private void press(InputEvent.Press press, long now) {
        KeyRepeatDetector.Verdict verdict = repeats.judge(press);
        if (verdict == KeyRepeatDetector.Verdict.REPEATED) {
            doubtful = Optional.empty();
        }
        settleDoubt();
        screens.toTop(screen -> {
            Key key = meaning(press.key(), screen);
            boolean changed = screens.changes() != changesAtPress;
            boolean mayRepeat = !changed && (screen.edits(key) || (key.moves() && now - press.time() < STALE));
            if (changed && screen.floats() && key.types() && press.time() < lastTyped + UNREAD) {
                return;
            }
            lastTyped = key.types() ? press.time() : lastTyped;
            if (verdict == KeyRepeatDetector.Verdict.PRESSED || mayRepeat) {
                deliver(key, screen);
            } else if (verdict == KeyRepeatDetector.Verdict.DOUBTFUL) {
                doubtful = Optional.of(new InputEvent.Press(key, press.time()));
            }
        });
    }

    private void settleDoubt() {
        Optional<InputEvent.Press> meant = doubtful;
        doubtful = Optional.empty();
        meant.ifPresent(press -> screens.toTop(screen -> deliver(press.key(), screen)));
    }

    private void deliver(Key key, Screen screen) {
        changesAtPress = screens.changes();
        screen.press(key);
    }

    private Key meaning(Key typed, Screen screen) {
        Key latin = layout.latin(typed);
        if (screen.edits(typed)) {
            return typed;
        }
        if (screen.hasShortcut(latin.character())) {
            return latin;
        }
        return screen.stepsDiagonally() ? KeyboardLayout.stepFor(latin) : KeyboardLayout.arrowFor(latin);
    }

    private void click(Key key, long time) {
        if (key.moves()) {
            screens.toTop(screen -> screen.press(key));
        } else if (time >= ignoreClicksUntil) {
            ignoreClicksUntil = time + DOUBLE_CLICK;
            screens.toTop(screen -> screen.press(key.types() ? meaning(key, screen) : key));
        }
    }
}
