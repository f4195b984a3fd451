package dev.stoa.ui.screen;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.menu.FinishedGames;
import dev.stoa.ui.menu.MenuEntry;
import dev.stoa.ui.menu.MenuModel;
import dev.stoa.ui.menu.MenuPresenter;
import dev.stoa.ui.menu.NewGameForm;
import dev.stoa.ui.text.WordWrap;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Shows any {@link MenuModel} in full screen: a list, with the details of one entry under it. */
final class MenuScreen implements Screen, MenuPresenter {
    private static final int DETAIL_ROWS = 3;

    private final ScreenStack screens;
    private final PlayerHost host;
    private final GameLauncher launcher;
    private final LobbyWatch changes;
    private final MenuModel menu;
    private final ListBox list = new ListBox();
    private String title = "";
    private String whenEmpty = "";
    private List<MenuEntry> entries = List.of();
    private long lastRead;

    MenuScreen(ScreenStack screens, PlayerHost host, MenuModel menu) {
        this.screens = screens;
        this.host = host;
        this.launcher = new GameLauncher(screens, host);
        this.changes = new LobbyWatch(screens, menu.follows());
        this.menu = menu;
        load();
    }

    private void load() {
        lastRead = InputEvent.now();
        title = menu.title();
        whenEmpty = menu.whenEmpty();
        entries = menu.entries();
        list.show(entries.stream().map(MenuEntry::row).toList());
    }

    @Override
    public long due(long now) {
        return menu.rereadEvery().map(wait -> lastRead + wait.toMillis() - now).orElseGet(() -> changes.due(now));
    }

    /** The cursor stays on its entry while others come and go. */
    @Override
    public boolean tick(long now) {
        if (!changes.takeChange(now) && due(now) > 0) {
            return false;
        }
        String pointed =
                entries.isEmpty() ? "" : entries.get(list.cursor()).row().label();
        load();
        list.point(entries.stream().map(entry -> entry.row().label()).toList().indexOf(pointed));
        return true;
    }

    @Override
    public void close() {
        changes.close();
    }

    @Override
    public void draw(Canvas canvas) {
        if (entries.isEmpty()) {
            Rect inside = Frame.draw(canvas, canvas.area(), title, List.of("Esc back", "? help"))
                    .inset(3, 1);
            canvas.write(inside, WordWrap.lines(whenEmpty, Style.PLAIN, inside.width()));
            return;
        }
        MenuEntry pointed = entries.get(list.cursor());
        Rect inside = Frame.draw(canvas, canvas.area(), title, keyHints(pointed));
        ListPage.draw(
                canvas,
                inside,
                list,
                pointed.detail().heading(),
                pointed.detail().text(),
                DETAIL_ROWS);
    }

    private List<String> keyHints(MenuEntry pointed) {
        List<String> hints = new ArrayList<>(List.of("↑↓ choose"));
        if (!(pointed instanceof MenuEntry.Item item)) {
            hints.add("←→ change");
        } else if (item.row().key() == ListItem.NO_KEY) {
            hints.add(hint("Enter", item.commands().get(0)));
            secondCommand(item).ifPresent(second -> hints.add(hint("→ or " + second.key(), second)));
        }
        for (MenuEntry entry : entries) {
            if (entry instanceof MenuEntry.Item other && other.row().key() != ListItem.NO_KEY) {
                hints.add(
                        hint(String.valueOf(other.row().key()), other.commands().get(0)));
            }
        }
        hints.addAll(List.of("Esc back", "? help"));
        return hints;
    }

    private static String hint(String keys, MenuEntry.Command command) {
        return keys + " " + command.verb().toLowerCase(Locale.ROOT);
    }

    private static Optional<MenuEntry.Command> secondCommand(MenuEntry.Item item) {
        return item.commands().stream().skip(1).findFirst();
    }

    @Override
    public void press(Key key) {
        Optional<Runnable> effect = entries.isEmpty() ? Optional.empty() : effectOf(key);
        if (effect.isPresent()) {
            runAndReload(effect.get());
        } else if (key.leaves()) {
            screens.back();
        } else if (key.is('?')) {
            screens.open(HelpPages.ofMenus(screens));
        } else {
            list.move(key);
        }
    }

    private Optional<Runnable> effectOf(Key key) {
        // A row's shortcut also moves the cursor to that row, so this comes first.
        boolean chosen = list.chooses(key) || (key.is(' ') && menu.isListOfSwitches());
        MenuEntry pointed = entries.get(list.cursor());
        if (pointed instanceof MenuEntry.Setting setting) {
            int step = key.is(Key.Type.LEFT) ? -1 : chosen || key.is(Key.Type.RIGHT) ? 1 : 0;
            int next = Math.floorMod(setting.current() + step, setting.values().size());
            return step == 0
                    ? Optional.empty()
                    : Optional.of(() -> setting.change().accept(this, next));
        }
        MenuEntry.Item item = (MenuEntry.Item) pointed;
        Optional<MenuEntry.Command> command = chosen
                ? Optional.of(item.commands().get(0))
                : secondCommand(item)
                        .filter(second -> key.is(second.key()) || key.is(Key.Type.RIGHT) || key.is(Key.Type.DELETE));
        return command.map(given -> () -> given.effect().accept(this));
    }

    /** A command that fails may have changed something first. One that opened another screen has changed nothing yet. */
    private void runAndReload(Runnable effect) {
        try {
            effect.run();
        } finally {
            if (screens.isOnTop(this)) {
                load();
            }
        }
    }

    @Override
    public void play(MatchSession session) {
        if (menu.follows().isPresent()) {
            launcher.open(session);
        } else {
            launcher.openInstead(session);
        }
    }

    @Override
    public void choose(String heading, List<MenuEntry.Command> commands) {
        Dialog dialog = new Dialog(screens, heading, "");
        commands.forEach(command -> dialog.with(
                ListItem.NO_KEY,
                command.verb(),
                () -> runAndReload(() -> command.effect().accept(this))));
        screens.open(dialog);
    }

    @Override
    public void setUp(ModeInfo mode, NewGameForm form) {
        screens.open(new SetupScreen(screens, host, launcher, mode, form));
    }

    @Override
    public void confirm(String question, Runnable ifYes) {
        screens.open(Dialog.question(screens, question, () -> runAndReload(ifYes)));
    }

    @Override
    public void deleteFinished(FinishedGames finished) {
        confirm(finished.question(), () -> screens.open(new ClearingScreen(screens, finished, this::load)));
    }

    @Override
    public void applyAppearance(Appearance appearance) {
        screens.display().use(appearance);
    }
}
