package dev.stoa.ui.widget;

import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.text.WordWrap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The open screens. The top one gets the keys and the time; a failure of the host becomes a message over it. */
public final class ScreenStack {
    private static final int LEAST_COLUMNS = 80;
    private static final int LEAST_ROWS = 24;

    private final Display display;
    private final Runnable wake;
    private final BiFunction<ScreenStack, Optional<String>, Screen> home;
    private final List<Screen> stack = new ArrayList<>();
    private boolean cramped;
    private long changes;
    private Optional<String> newsShown = Optional.empty();

    /**
     * Makes an empty stack.
     *
     * @param wake wakes the thread that runs the screens
     * @param home makes the main menu, with its cursor on a mode if it is given the id of one
     */
    public ScreenStack(Display display, Runnable wake, BiFunction<ScreenStack, Optional<String>, Screen> home) {
        this.display = display;
        this.wake = wake;
        this.home = home;
    }

    public Display display() {
        return display;
    }

    public boolean isEmpty() {
        return stack.isEmpty();
    }

    public boolean holds(Screen screen) {
        return stack.contains(screen);
    }

    public boolean isOnTop(Screen screen) {
        return !isEmpty() && top().equals(screen);
    }

    /** Has the top screen asked again when it is {@link Screen#due}. Any thread may call it. */
    public void wake() {
        wake.run();
    }

    public void open(Screen screen) {
        if (!isEmpty()) {
            top().covered();
        }
        stack.add(screen);
        markChanged();
    }

    /** Notes that keys now mean something else, so that one which is held stops. */
    public void markChanged() {
        changes++;
    }

    long changes() {
        return changes;
    }

    /** Closes the top screen. */
    public void back() {
        try {
            pop();
        } finally {
            if (!isEmpty()) {
                top().uncovered();
            }
        }
    }

    /** Closes every screen and opens the main menu, at the mode that was just played, if any. */
    public void goHome(Optional<String> modeId) {
        try {
            closeAll();
        } finally {
            open(home.apply(this, modeId));
        }
    }

    public void closeAll() {
        if (!isEmpty()) {
            try {
                pop();
            } finally {
                closeAll();
            }
        }
    }

    public boolean mayQuit() {
        return List.copyOf(stack).stream().allMatch(Screen::mayQuit);
    }

    public void tell(String title, String message) {
        open(Dialog.message(this, title, message));
    }

    public void draw() {
        boolean wasCramped = cramped;
        display.show(compose());
        if (cramped != wasCramped && !isEmpty()) {
            if (cramped) {
                top().covered();
            } else {
                top().uncovered();
            }
        }
    }

    /** Input is dropped while the window is too small, since the player cannot see what it would do. */
    void toTop(Consumer<Screen> input) {
        if (!cramped && !isEmpty()) {
            try {
                input.accept(top());
            } catch (HostException | OptionException failure) {
                report(failure);
            }
        }
    }

    Optional<Key> keyAt(InputEvent.Mouse mouse) {
        return compose().mouse().keyAt(mouse);
    }

    long due(long now) {
        return cramped ? Screen.NEVER : top().due(now);
    }

    boolean tick(long now) {
        try {
            return (due(now) <= 0 && top().tick(now)) || (!cramped && !news().equals(newsShown));
        } catch (HostException failure) {
            report(failure);
            return true;
        }
    }

    /** With no screen left to show it on, the failure is the caller's to print. */
    private void report(RuntimeException failure) {
        if (isEmpty()) {
            throw failure;
        }
        tell("That did not work", String.valueOf(failure.getMessage()));
    }

    private Screen top() {
        return stack.get(stack.size() - 1);
    }

    private Optional<String> news() {
        for (int covered = stack.size() - 2; covered >= 0; covered--) {
            Optional<String> news = stack.get(covered).newsWhileCovered();
            if (news.isPresent()) {
                return news;
            }
        }
        return Optional.empty();
    }

    private void pop() {
        markChanged();
        stack.remove(stack.size() - 1).close();
    }

    private Canvas compose() {
        Canvas canvas = display.blank();
        cramped = canvas.area().width() < LEAST_COLUMNS || canvas.area().height() < LEAST_ROWS;
        if (cramped) {
            askForRoom(canvas);
        } else if (!isEmpty()) {
            int first = stack.size() - 1;
            while (first > 0 && stack.get(first).floats()) {
                first--;
            }
            stack.get(first).draw(canvas);
            if (first < stack.size() - 1) {
                canvas.fade();
                top().draw(canvas);
            }
            newsShown = news();
            newsShown.ifPresent(words -> Frame.remark(canvas, canvas.area().inset(1, 0), words, Style.WARNING));
        }
        return canvas;
    }

    private static void askForRoom(Canvas canvas) {
        Rect area = canvas.area();
        Text notice = Text.of("Too small: Stoa needs " + LEAST_COLUMNS + " × " + LEAST_ROWS + ".", Style.STRONG)
                .then("\nThis window is " + area.width() + " × " + area.height() + ". Make it larger to go on; nothing"
                        + " is lost. Or press Ctrl-C and use --plain.");
        canvas.write(area, WordWrap.lines(notice, area.width()));
    }
}
