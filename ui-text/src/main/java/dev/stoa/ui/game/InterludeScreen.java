package dev.stoa.ui.game;

import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.view.Scene;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.MessageHistory;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.LayoutBlock;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/** Plays a turn's interludes over the screen that follows them: frames pass by themselves, and announcements wait. */
final class InterludeScreen implements Screen {
    static final long FRAME_MILLIS = 550;
    private static final int MARGIN = 3;
    private static final int WIDEST = 100;

    private final ScreenStack screens;
    private final Screen under;
    private final Deque<Interlude> queue;
    private final BooleanSupplier urgent;
    /** Whether the scene before them stood over a menu, and not over a strip of shortcuts. */
    private final boolean hadMenu;

    private Scene before;
    private int messagesSeen;
    private OptionalLong shownSince = OptionalLong.empty();

    /** Takes at least one interlude, and the scene that stood before them. It gives way when the screen under it has {@code urgent} news. */
    InterludeScreen(
            ScreenStack screens,
            Screen under,
            Scene before,
            List<Interlude> interludes,
            BooleanSupplier urgent,
            boolean hadMenu) {
        this.hadMenu = hadMenu;
        this.urgent = urgent;
        this.screens = screens;
        this.under = under;
        this.before = before;
        this.queue = new ArrayDeque<>(interludes);
    }

    @Override
    public void draw(Canvas canvas) {
        Interlude shown = queue.element();
        Scene scene = MeterChanges.since(before, shown.scene());
        if (shown.waits()) {
            drawAnnouncement(canvas, scene);
            return;
        }
        List<Message> messages = shown.messages();
        int seen = Math.min(messagesSeen, messages.size());
        MessageHistory history = new MessageHistory();
        history.addTurn(messages.subList(0, seen));
        history.addTurn(messages.subList(seen, messages.size()));
        GameLayout layout = new GameLayout(canvas, scene, new LogPane(history), List.of("Enter skip"));
        if (hadMenu) {
            layout.drawInPlaceOfMenu();
        } else {
            layout.drawWith(List.of());
        }
    }

    private static void drawAnnouncement(Canvas canvas, Scene scene) {
        Rect inside = Frame.draw(canvas, canvas.area(), scene.title(), List.of("Enter go on"));
        Rect area = inside.inset(Math.max(MARGIN, (inside.width() - WIDEST) / 2), 0);
        LayoutBlock block = ViewLayout.of(scene.body(), area.width(), area.height());
        block.paint(canvas, block.grows() ? area : area.below(Math.max(0, area.height() - block.height()) / 2));
        canvas.mouse().onClick(inside, Key.of(Key.Type.ENTER));
    }

    /** A letter that the next screen knows counts there too, so a player who knows the way presses no more keys. */
    @Override
    public void press(Key key) {
        boolean meantForNext = key.is(Key.Type.CHARACTER)
                && Character.isLetter(key.character())
                && (key.is('q') || under.hasShortcut(key.character()));
        if (!queue.element().waits()) {
            while (!queue.isEmpty() && !queue.element().waits()) {
                next();
            }
        } else if (meantForNext || key.is(Key.Type.ENTER) || key.is(Key.Type.ESCAPE) || key.is(' ')) {
            next();
        }
        if (queue.isEmpty()) {
            screens.back();
            if (meantForNext) {
                under.press(key);
            }
        }
    }

    @Override
    public boolean hasShortcut(char letter) {
        return under.hasShortcut(letter);
    }

    @Override
    public long due(long now) {
        if (shownSince.isEmpty()) {
            shownSince = OptionalLong.of(now);
        }
        return urgent.getAsBoolean()
                ? 0
                : queue.element().waits() ? NEVER : shownSince.getAsLong() + FRAME_MILLIS - now;
    }

    @Override
    public boolean tick(long now) {
        next();
        if (queue.isEmpty() || urgent.getAsBoolean()) {
            screens.back();
        }
        return true;
    }

    private void next() {
        Interlude passed = queue.remove();
        before = passed.scene();
        messagesSeen = passed.messages().size();
        shownSince = OptionalLong.empty();
        screens.markChanged();
    }
}
