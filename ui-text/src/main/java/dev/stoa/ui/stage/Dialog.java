package dev.stoa.ui.stage;

import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.Line;
import dev.stoa.ui.text.Wrap;
import java.util.ArrayList;
import java.util.List;

/** A box over a screen, with some words and a few choices. Esc closes it and chooses nothing. */
public final class Dialog implements Screen {
    private static final int WIDTH = 64;
    private static final int NARROW = 40;

    private final Stage stage;
    private final String title;
    private final String words;
    private final List<Item> items = new ArrayList<>();
    private final List<Runnable> effects = new ArrayList<>();
    private final ListBox list = new ListBox();

    public Dialog(Stage stage, String title, String words) {
        this.stage = stage;
        this.title = title;
        this.words = words;
    }

    /** Asks about what cannot be undone, with the cursor on "No". */
    public static Dialog question(Stage stage, String question, Runnable ifYes) {
        return new Dialog(stage, "Are you sure?", question)
                .with('n', "No", () -> {})
                .with('y', "Yes", ifYes);
    }

    static Dialog message(Stage stage, String title, String message) {
        return new Dialog(stage, title, message).with(Item.NO_KEY, "OK", () -> {});
    }

    /** Adds a choice, whose effect comes once the box has closed. */
    public Dialog with(char key, String label, Runnable effect) {
        items.add(new Item(key, label));
        effects.add(effect);
        list.show(items);
        return this;
    }

    @Override
    public boolean floats() {
        return true;
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            stage.back();
            effects.get(list.cursor()).run();
        } else if (key.is(Key.Type.ESCAPE)) {
            stage.back();
        } else {
            list.move(key);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        Area screen = canvas.area();
        int width = words.isEmpty() ? NARROW : WIDTH;
        List<Line> lines = words.isEmpty() ? List.of() : Wrap.lines(words + "\n\n", Style.PLAIN, width - 4);
        int height = Math.min(screen.height() - 4, lines.size() + list.height() + 2);
        Area box = new Area((screen.width() - width) / 2, (screen.height() - height) / 2, width, height);
        canvas.clear(box);
        Area inside = Frame.draw(canvas, box, title, List.of("↑↓ choose", "Enter confirm", "Esc back"));
        int forWords = Math.min(lines.size(), Math.max(0, inside.height() - list.height()));
        canvas.write(inside.inset(1, 0).rows(0, forWords), lines);
        list.draw(canvas, inside.below(forWords));
    }
}
