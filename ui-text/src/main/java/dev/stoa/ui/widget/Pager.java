package dev.stoa.ui.widget;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.LayoutBlock;
import dev.stoa.ui.layout.ViewLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view on the whole screen, which scrolls if it is long. */
public final class Pager implements Screen {
    private static final int WHEEL_ROWS = 3;

    private final ScreenStack screens;
    private final String title;
    private final View view;
    private final char toggle;
    private @Nullable LayoutBlock block;
    private Rect room = new Rect(0, 0, 0, 0);
    private int top;

    public Pager(ScreenStack screens, String title, View view) {
        this(screens, title, view, '\0');
    }

    /** The key that opened it, {@code toggle}, closes it too. */
    public Pager(ScreenStack screens, String title, View view, char toggle) {
        this.screens = screens;
        this.title = title;
        this.view = view;
        this.toggle = toggle;
    }

    /** The page's key closes it again. */
    public static Pager ofPage(ScreenStack screens, Page page) {
        return new Pager(screens, SharedText.capitalised(page.title()), page.body(), page.key());
    }

    public static Pager ofScene(ScreenStack screens, Scene scene) {
        return new Pager(screens, scene.title(), scene.body());
    }

    public Pager atEnd() {
        top = Integer.MAX_VALUE / 2;
        return this;
    }

    @Override
    public boolean hasShortcut(char letter) {
        return letter == toggle;
    }

    @Override
    public void press(Key key) {
        int page = Math.max(1, room.height() - 1);
        if (key.leaves() || key.is(Key.Type.ENTER) || key.is(toggle)) {
            screens.back();
        }
        switch (key.is(' ') ? Key.Type.PAGE_DOWN : key.type()) {
            case UP -> top--;
            case DOWN -> top++;
            case WHEEL_UP -> top -= WHEEL_ROWS;
            case WHEEL_DOWN -> top += WHEEL_ROWS;
            case PAGE_UP, LEFT -> top -= page;
            case PAGE_DOWN, RIGHT -> top += page;
            case HOME -> top = 0;
            case END -> atEnd();
            default -> {}
        }
        top = Math.max(0, top);
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside = canvas.area().inset(1, 1);
        LayoutBlock laid = layOut(inside);
        int height = Math.max(laid.height(), inside.height());
        boolean scrolls = height > inside.height();
        top = Math.min(top, height - inside.height());
        List<String> hints = scrolls ? List.of("↑↓ scroll", "←→ page", "Esc back") : List.of("Esc back");
        Frame.draw(canvas, canvas.area(), title, hints);
        canvas.within(inside, () -> laid.paint(canvas, new Rect(inside.x(), inside.y() - top, inside.width(), height)));
        if (scrolls) {
            Frame.remark(
                    canvas,
                    canvas.area().inset(1, 0).below(inside.height() + 1),
                    (top + 1) + "-" + (top + inside.height()) + " of " + height);
        }
    }

    /** A long view is laid out once for each size. What is too tall for the screen gets all the rows it likes. */
    private LayoutBlock layOut(Rect inside) {
        if (block == null || room.width() != inside.width() || room.height() != inside.height()) {
            room = inside;
            block = ViewLayout.of(view, inside.width(), inside.height());
            if (block.height() > inside.height()) {
                block = ViewLayout.of(view, inside.width(), block.height());
            }
        }
        return block;
    }
}
