package dev.stoa.ui.screen;

import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.menu.GameToContinue;
import dev.stoa.ui.menu.MenuSection;
import dev.stoa.ui.menu.NewGameForm;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first screen. It is drawn at every start, so it asks the host only for modes and saves. */
final class MainMenu implements Screen {
    private static final int DETAIL_ROWS = 2;
    /** The list keeps to these columns, so that a picture fits beside it on the smallest screen. */
    private static final int LONGEST_TITLE = 26;

    /** A row, the words under the list while it is pointed at, and what choosing it does. */
    private record Row(ListItem item, String detail, Runnable open) {}

    private final ScreenStack screens;
    private final PlayerHost host;
    private final ListBox list = new ListBox();
    private final GameLauncher launcher;
    private final LobbyWatch lobbyChanges;
    private final String title;
    private final List<Row> rows = new ArrayList<>();
    private List<ModeInfo> modes = List.of();
    private Optional<GameToContinue> unfinished = Optional.empty();
    private Optional<String> preloaded = Optional.empty();

    MainMenu(ScreenStack screens, PlayerHost host, Optional<String> justPlayed) {
        this.screens = screens;
        this.host = host;
        this.title = "Stoa" + host.lobby().map(lobby -> " · " + lobby.player()).orElse("");
        this.launcher = new GameLauncher(screens, host);
        this.lobbyChanges = new LobbyWatch(screens, host.lobby());
        load();
        list.point(unfinished.isPresent() ? 0 : 1);
        justPlayed.ifPresent(this::pointAtMode);
    }

    private void pointAtMode(String modeId) {
        int index = modes.stream().map(ModeInfo::id).toList().indexOf(modeId);
        if (index >= 0) {
            list.point(index + 1);
        }
    }

    /** A game that the player has just left is one Enter away. */
    @Override
    public void uncovered() {
        int before = modes.size();
        Optional<Instant> saved = unfinished.map(GameToContinue::time);
        load();
        if (list.cursor() <= before && unfinished.isPresent() && !saved.equals(unfinished.map(GameToContinue::time))) {
            list.point(0);
        } else if (list.cursor() > before) {
            list.point(list.cursor() + modes.size() - before);
        }
    }

    /** The mode that Enter would lead to is preloaded, once the menu is drawn. */
    @Override
    public long due(long now) {
        return pointedMode().equals(preloaded) ? lobbyChanges.due(now) : 0;
    }

    @Override
    public boolean tick(long now) {
        preloaded = pointedMode();
        preloaded.ifPresent(host::preload);
        boolean changed = lobbyChanges.takeChange(now);
        if (changed) {
            load();
        }
        return changed;
    }

    @Override
    public void close() {
        lobbyChanges.close();
    }

    private Optional<String> pointedMode() {
        return list.cursor() == 0
                ? unfinished.map(GameToContinue::modeId)
                : modes.stream().skip(list.cursor() - 1L).findFirst().map(ModeInfo::id);
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside =
                Frame.draw(canvas, canvas.area(), title, List.of("↑↓ choose", "Enter confirm", "q quit", "? help"));
        Optional<ModeInfo> mode = modes.stream()
                .filter(each -> pointedMode().equals(Optional.of(each.id())))
                .findFirst();
        ListPage.draw(
                canvas,
                inside,
                list,
                mode.map(ModeInfo::title).orElse(""),
                Text.of(rows.get(list.cursor()).detail()),
                DETAIL_ROWS,
                mode.map(ModePicture::of).orElse(ModePicture.PORCH));
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            rows.get(list.cursor()).open().run();
        } else if (key.is('?')) {
            screens.open(HelpPages.ofMenus(screens));
        } else if (key.is(Key.Type.ESCAPE)) {
            list.point(rows.size() - 1);
        } else {
            list.move(key);
        }
    }

    private void load() {
        rows.clear();
        modes = host.modes();
        addContinue();
        modes.forEach(this::addMode);
        for (MenuSection section :
                MenuSection.all(host, modes, screens.display().environment())) {
            rows.add(new Row(
                    new ListItem(section.key(), section.title(), section.note(), true, ""),
                    section.summary(),
                    () -> screens.open(
                            new MenuScreen(screens, host, section.menu().get()))));
        }
        rows.add(new Row(new ListItem('q', "Quit"), "Leave Stoa.", screens::back));
        list.show(rows.stream().map(Row::item).toList());
    }

    private void addMode(ModeInfo mode) {
        char key = rows.size() <= 9 ? (char) ('0' + rows.size()) : ListItem.NO_KEY;
        ListItem item = new ListItem(
                key, StyledLine.of(mode.title(), Style.PLAIN).cut(LONGEST_TITLE).plain());
        rows.add(new Row(
                item,
                mode.summary(),
                () -> screens.open(new SetupScreen(screens, host, launcher, mode, new NewGameForm(host, mode.id())))));
    }

    private void addContinue() {
        String whyNot = "No game is under way. A game saves itself as you play.";
        try {
            unfinished = GameToContinue.of(host);
        } catch (HostException unreadable) {
            unfinished = Optional.empty();
            whyNot = String.valueOf(unreadable.getMessage());
        }
        if (unfinished.isPresent()) {
            GameToContinue save = unfinished.get();
            ListItem item = new ListItem('c', "Continue");
            rows.add(new Row(
                    item,
                    "Go on with your game: " + save.summary(),
                    () -> launcher.open(save.open().get())));
        } else {
            rows.add(new Row(new ListItem('c', "Continue", Text.of("(no game yet)"), false, ""), whyNot, () -> {}));
        }
    }
}
