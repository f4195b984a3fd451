package dev.stoa.ui.screen;

import dev.stoa.api.option.Option;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.menu.NewGameForm;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;
import java.util.function.Consumer;

/** The labelled values of an option, such as levels, to choose one from. */
final class ValueListScreen implements Screen {
    private static final int DESCRIPTION_ROWS = 3;

    /** Descriptions stand beside the names too, if none is longer than this. */
    private static final int LONGEST_BESIDE = 52;

    private final ScreenStack screens;
    private final String title;
    private final Option option;
    private final NewGameForm form;
    private final Consumer<String> chosen;
    private final ListBox list = new ListBox();

    ValueListScreen(ScreenStack screens, String title, Option option, NewGameForm form, Consumer<String> chosen) {
        this.screens = screens;
        this.title = title;
        this.option = option;
        this.form = form;
        this.chosen = chosen;
        List<ValueLabel> labels = option.shownValues().stream()
                .map(value -> form.label(option, value))
                .toList();
        boolean brief = labels.stream().allMatch(label -> label.description().length() <= LONGEST_BESIDE);
        list.show(labels.stream()
                .map(label -> new ListItem(label.name(), Text.of(brief ? label.description() : "", Style.MUTED)))
                .toList());
        list.point(option.shownValues().indexOf(form.value(option)));
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside =
                Frame.draw(canvas, canvas.area(), title, List.of("↑↓ choose", "Enter confirm", "Esc back", "? help"));
        ListPage.draw(
                canvas,
                inside,
                list,
                form.label(option, pointed()).name(),
                Text.of(form.label(option, pointed()).description()),
                DESCRIPTION_ROWS);
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            screens.back();
            chosen.accept(pointed());
        } else {
            ListPage.press(screens, list, key);
        }
    }

    private String pointed() {
        return option.shownValues().get(list.cursor());
    }
}
