package dev.stoa.ui.screen;

import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.menu.NewGameForm;
import dev.stoa.ui.menu.OptionText;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import dev.stoa.ui.widget.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A mode's options before a new game. The rows are "Start", then the fields, then the odds. */
final class SetupScreen implements Screen {
    private static final int LONGEST_VALUE = 200;
    /** Cells of a value that are shown while it is typed. */
    private static final int TYPING_WINDOW = 44;

    private final ScreenStack screens;
    private final GameLauncher launcher;
    private final ModeInfo mode;
    private final NewGameForm gameForm;
    private final OddsPane odds;
    private final ListBox list = new ListBox();
    private List<Option> fields = List.of();
    private Optional<TextField> typed = Optional.empty();
    private String problem = "";

    SetupScreen(ScreenStack screens, PlayerHost host, GameLauncher launcher, ModeInfo mode, NewGameForm gameForm) {
        this.screens = screens;
        this.launcher = launcher;
        this.mode = mode;
        this.gameForm = gameForm;
        this.odds = new OddsPane(host);
        launcher.warmUp(mode.id(), Optional.empty());
        list();
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside = Frame.draw(canvas, canvas.area(), mode.title() + " · new game", hints());
        int forOdds = odds.isOn() ? Math.min(odds.height(), inside.height() / 2) : 0;
        Rect form = inside.rows(0, inside.height() - forOdds);
        ListPage.draw(
                canvas, form, list, field().map(OptionText::title).orElse(""), explanation(), 3, ModePicture.of(mode));
        if (odds.isOn()) {
            odds.draw(canvas, inside.below(form.height()));
        }
    }

    @Override
    public void press(Key key) {
        problem = "";
        try {
            if (!type(key)) {
                act(key);
            }
        } catch (OptionException refused) {
            problem = String.valueOf(refused.getMessage());
        }
        list();
    }

    /** What no value begins with is still a shortcut. */
    @Override
    public boolean edits(Key key) {
        Optional<Option> field = typingField();
        if (field.isEmpty() || !key.types()) {
            return field.isPresent() && key.is(Key.Type.BACKSPACE);
        }
        return typed.isPresent() || (!key.is('?') && gameForm.mayBeginWith(field.get(), key.character()));
    }

    @Override
    public void paste(String text) {
        if (typingField().isPresent()) {
            problem = "";
            noteLimit(editing("").pasteWhole(text.strip()));
            list();
        }
    }

    /** The field that is being typed in. If there is none, one is opened with a text. */
    private TextField editing(String initial) {
        if (typed.isEmpty()) {
            typed = Optional.of(new TextField(LONGEST_VALUE));
            typed.get().paste(initial);
        }
        return typed.get();
    }

    private void noteLimit(boolean fitted) {
        if (!fitted) {
            problem = "A value has at most " + LONGEST_VALUE + " characters.";
        }
    }

    @Override
    public long due(long now) {
        return odds.due(now);
    }

    @Override
    public boolean tick(long now) {
        odds.tick(now);
        return true;
    }

    @Override
    public void close() {
        odds.stop();
    }

    private Optional<Option> field() {
        int index = list.cursor() - 1;
        return index >= 0 && index < fields.size() ? Optional.of(fields.get(index)) : Optional.empty();
    }

    private Optional<Option> typingField() {
        return field().filter(SetupScreen::takesTyping);
    }

    private static boolean takesTyping(Option field) {
        return field.kind() == Option.Kind.NUMBER || field.kind() == Option.Kind.TEXT;
    }

    /** Edits the value under the cursor if the key is one that does, and tells whether it was. */
    private boolean type(Key key) {
        Optional<Option> field = typingField();
        if (field.isEmpty()) {
            return false;
        }
        if (key.types() && edits(key)) {
            noteLimit(editing("").press(key));
        } else if (key.is(Key.Type.BACKSPACE)) {
            editing(gameForm.value(field.get())).press(key);
        } else if (typed.isPresent()) {
            if (!key.is(Key.Type.ESCAPE)) {
                gameForm.set(field.get(), typed.get().text());
            }
            typed = Optional.empty();
            return key.is(Key.Type.ESCAPE) || key.is(Key.Type.ENTER);
        } else {
            return false;
        }
        return true;
    }

    private void act(Key key) {
        if (key.is(Key.Type.LEFT) || key.is(Key.Type.RIGHT)) {
            field().ifPresent(field -> gameForm.step(field, key.is(Key.Type.LEFT) ? -1 : 1));
        } else if (!key.is(Key.Type.ENTER)) {
            ListPage.press(screens, list, key);
        } else if (labelledField().isPresent()) {
            openList(labelledField().orElseThrow());
        } else if (list.cursor() <= fields.size()) {
            odds.stop();
            launcher.openInstead(gameForm.start());
        } else if (odds.isOn()) {
            odds.stop();
        } else {
            odds.simulate(gameForm.game());
        }
    }

    private Optional<Option> labelledField() {
        return field().filter(field -> !field.labels().isEmpty());
    }

    private void openList(Option field) {
        screens.open(
                new ValueListScreen(screens, mode.title() + " · " + OptionText.title(field), field, gameForm, value -> {
                    gameForm.set(field, value);
                    if (!gameForm.isSeat(field)) {
                        list.point(0);
                    }
                    list();
                }));
    }

    private void list() {
        Optional<Option> pointed = field();
        fields = gameForm.fields();
        List<ListItem> items = new ArrayList<>(List.of(new ListItem(ListItem.NO_KEY, "Start")));
        for (Option field : fields) {
            items.add(item(field, pointed.equals(Optional.of(field))));
        }
        items.add(new ListItem(ListItem.NO_KEY, "Odds for these settings"));
        list.show(items);
        pointed.filter(fields::contains).ifPresent(field -> list.point(fields.indexOf(field) + 1));
        if (odds.isOn()) {
            odds.simulate(gameForm.game());
        }
    }

    private ListItem item(Option field, boolean pointed) {
        if (pointed && typed.isPresent()) {
            return new ListItem(
                    OptionText.title(field), Text.of("  ").then(typed.get().around(TYPING_WINDOW)));
        }
        String value = gameForm.label(field, gameForm.value(field)).name();
        if (!field.labels().isEmpty()) {
            return new ListItem(OptionText.title(field), Text.of("  " + value, Style.INFO));
        }
        return ListItem.stepping(
                OptionText.title(field),
                value.isEmpty() ? Text.of("(not set)", Style.MUTED) : Text.of(value, Style.INFO));
    }

    private Text explanation() {
        if (!problem.isEmpty()) {
            return Text.of(problem, Style.DANGER);
        }
        if (list.cursor() > fields.size()) {
            return Text.of("A bot plays many games with these settings, and the bars show how they end. They follow"
                    + " your changes.");
        }
        return field().map(field -> Text.of(field.description())
                        .then(
                                " "
                                        + (field.labels().isEmpty()
                                                ? gameForm.isSeat(field) ? "" : OptionText.range(field)
                                                : gameForm.label(field, gameForm.value(field))
                                                        .description()),
                                Style.MUTED))
                .orElse(Text.of(mode.summary()));
    }

    private List<String> hints() {
        if (typed.isPresent()) {
            return List.of("Enter accept", "Backspace erase", "Esc cancel");
        }
        List<String> hints = new ArrayList<>(List.of("↑↓ choose"));
        field().ifPresent(field -> hints.add(takesTyping(field) ? "←→ or type to change" : "←→ change"));
        if (list.cursor() <= fields.size()) {
            hints.add(labelledField().isPresent() ? "Enter list all" : "Enter start");
        } else {
            hints.add(odds.isOn() ? "Enter stop" : "Enter simulate");
        }
        hints.addAll(List.of("Esc back", "? help"));
        return hints;
    }
}
