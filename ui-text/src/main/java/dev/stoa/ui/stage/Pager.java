package dev.stoa.ui.stage;

import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.layout.Block;
import dev.stoa.ui.layout.Layout;
import dev.stoa.ui.terminal.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view on the whole screen, which scrolls if it is long. */
public final class Pager implements Screen {
    private final Stage stage;
    private final String title;
    private final View view;
    private final char toggle;
    private @Nullable Block block;
    private Area room = new Area(0, 0, 0, 0);
    private int top;

    public Pager(Stage stage, String title, View view) {
        this(stage, title, view, '\0');
    }

    /** The key that opened it, {@code toggle}, closes it too. */
    public Pager(Stage stage, String title, View view, char toggle) {
        this.stage = stage;
        this.title = title;
        this.view = view;
        this.toggle = toggle;
    }

    public Pager atEnd() {
        top = Integer.MAX_VALUE / 2;
        return this;
    }

    @Override
    public void press(Key key) {
        int page = Math.max(1, room.height() - 1);
        if (key.leaves() || key.is(Key.Type.ENTER) || key.is(toggle)) {
            stage.back();
        }
        switch (key.is(' ') ? Key.Type.PAGE_DOWN : key.type()) {
            case UP -> top--;
            case DOWN -> top++;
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
        Area inside = canvas.area().inset(1, 1);
        Block laid = layOut(inside);
        int height = Math.max(laid.height(), inside.height());
        boolean scrolls = height > inside.height();
        top = Math.min(top, height - inside.height());
        List<String> hints = scrolls ? List.of("↑↓ scroll", "←→ page", "Esc back") : List.of("Esc back");
        Frame.draw(canvas, canvas.area(), title, hints);
        canvas.within(inside, () -> laid.paint(canvas, new Area(inside.x(), inside.y() - top, inside.width(), height)));
        if (scrolls) {
            Frame.remark(
                    canvas,
                    canvas.area().inset(1, 0).below(inside.height() + 1),
                    (top + 1) + "-" + (top + inside.height()) + " of " + height);
        }
    }

    /** A long view is laid out once for each size. What is too tall for the screen gets all the rows it likes. */
    private Block layOut(Area inside) {
        if (block == null || room.width() != inside.width() || room.height() != inside.height()) {
            room = inside;
            block = Layout.of(view, inside.width(), inside.height());
            if (block.height() > inside.height()) {
                block = Layout.of(view, inside.width(), block.height());
            }
        }
        return block;
    }
}
