package dev.stoa.ui.widget;

import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.WordWrap;
import java.util.ArrayList;
import java.util.List;

/** A box over a screen, with some words and a few choices. Esc closes it and chooses nothing. */
public final class Dialog implements Screen {
    private static final int WIDTH = 64;
    private static final int NARROW = 40;

    private final ScreenStack screens;
    private final String title;
    private final String words;
    private final List<ListItem> items = new ArrayList<>();
    private final List<Runnable> effects = new ArrayList<>();
    private final ListBox list = new ListBox();

    public Dialog(ScreenStack screens, String title, String words) {
        this.screens = screens;
        this.title = title;
        this.words = words;
    }

    /** Asks about what cannot be undone, with the cursor on "No". */
    public static Dialog question(ScreenStack screens, String question, Runnable ifYes) {
        return new Dialog(screens, "Are you sure?", question)
                .with('n', "No", () -> {})
                .with('y', "Yes", ifYes);
    }

    static Dialog message(ScreenStack screens, String title, String message) {
        return new Dialog(screens, title, message).with(ListItem.NO_KEY, "OK", () -> {});
    }

    /** Adds a choice, whose effect comes once the box has closed. */
    public Dialog with(char key, String label, Runnable effect) {
        items.add(new ListItem(key, label));
        effects.add(effect);
        list.show(items);
        return this;
    }

    @Override
    public boolean floats() {
        return true;
    }

    @Override
    public boolean hasShortcut(char letter) {
        return list.hasShortcut(letter);
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            screens.back();
            effects.get(list.cursor()).run();
        } else if (key.is(Key.Type.ESCAPE)) {
            screens.back();
        } else {
            list.move(key);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        Rect screen = canvas.area();
        int width = words.isEmpty() ? NARROW : WIDTH;
        List<StyledLine> lines = words.isEmpty() ? List.of() : WordWrap.lines(words + "\n\n", Style.PLAIN, width - 4);
        int height = Math.min(screen.height() - 4, lines.size() + list.height() + 2);
        Rect box = new Rect((screen.width() - width) / 2, (screen.height() - height) / 2, width, height);
        canvas.clear(box);
        // A click outside closes the box, and one on its words changes nothing.
        canvas.mouse().onClick(screen, Key.of(Key.Type.ESCAPE));
        canvas.mouse().onClick(box, Key.pointAt(list.cursor()));
        Rect inside = Frame.draw(canvas, box, title, List.of("↑↓ choose", "Enter confirm", "Esc back"));
        int forWords = Math.min(lines.size(), Math.max(0, inside.height() - list.height()));
        canvas.write(inside.inset(1, 0).rows(0, forWords), lines);
        list.draw(canvas, inside.below(forWords));
    }
}
