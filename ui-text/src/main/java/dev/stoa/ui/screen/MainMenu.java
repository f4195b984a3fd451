package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.StoredGameKind;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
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
    /** Cells of a summary that the list shows on the smallest screen. */
    private static final int CAPTION = 70;

    private static final List<String> PORCH = List.of(
            "▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄", " ║   ║   ║   ║   ║   ║ ", " ║   ║   ║   ║   ║   ║ ", "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀");
    private static final List<ListItem> FIXTURES = List.of(
            new ListItem('s', "Saves"),
            new ListItem('r', "Recordings"),
            new ListItem('p', "Plugins"),
            new ListItem('o', "Settings"),
            new ListItem('q', "Quit"));
    private static final List<String> FIXTURE_NOTES = List.of(
            "Go on with any saved game, or delete one.",
            "Watch a game again, with pause, step and speed.",
            "The packs and modes that you added. Switch each on or off.",
            "Colours for dark and light backgrounds and for colour-blind players, and ASCII only.",
            "Leave Stoa.");

    private final ScreenStack screens;
    private final Host host;
    private final ListBox list = new ListBox();
    private final List<ListItem> items = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    private List<ModeInfo> modes = List.of();
    private Optional<StoredGame> unfinished = Optional.empty();

    MainMenu(ScreenStack screens, Host host) {
        this.screens = screens;
        this.host = host;
        load();
        list.point(unfinished.isPresent() ? 0 : 1);
    }

    /** A game that the player has just left is one Enter away. */
    @Override
    public void uncovered() {
        int before = modes.size();
        Optional<Instant> saved = unfinished.map(StoredGame::time);
        load();
        if (list.cursor() <= before && unfinished.isPresent() && !saved.equals(unfinished.map(StoredGame::time))) {
            list.point(0);
        } else if (list.cursor() > before) {
            list.point(list.cursor() + modes.size() - before);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside =
                Frame.draw(canvas, canvas.area(), "Stoa", List.of("↑↓ choose", "Enter confirm", "q quit", "? help"));
        int spare = inside.height() - list.height() - (DETAIL_ROWS + 1) - (PORCH.size() + 1);
        Rect rest = spare < 0 ? inside : drawBanner(canvas, inside, spare >= 4 ? 1 : 0);
        ListPage.draw(canvas, rest, list, "", Text.of(details.get(list.cursor())), DETAIL_ROWS);
    }

    /** Gives the room that is left under it. */
    private static Rect drawBanner(Canvas canvas, Rect inside, int margin) {
        Rect banner = inside.columns(3, inside.width()).rows(margin, PORCH.size());
        for (int row = 0; row < PORCH.size(); row++) {
            canvas.write(banner, row, StyledLine.of(PORCH.get(row), Style.WARNING));
        }
        Rect words = banner.columns(PORCH.get(0).length() + 4, banner.width());
        canvas.write(words, 1, StyledLine.of("S T O A", Style.STRONG));
        canvas.write(words, 2, StyledLine.of("Turn-based games for the terminal", Style.MUTED));
        return Frame.divide(canvas, inside.below(PORCH.size() + 2 * margin), "");
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            choose(list.cursor());
        } else if (key.is('?')) {
            screens.open(HelpPages.ofMenus(screens));
        } else if (key.is(Key.Type.ESCAPE)) {
            list.point(items.size() - 1);
        } else {
            list.move(key);
        }
    }

    private void choose(int index) {
        GameLauncher launcher = new GameLauncher(screens, host);
        if (index > modes.size()) {
            switch (items.get(index).key()) {
                case 's' -> screens.open(new StoredGamesScreen(screens, host, launcher, StoredGameKind.SAVES));
                case 'r' -> screens.open(new StoredGamesScreen(screens, host, launcher, StoredGameKind.RECORDINGS));
                case 'p' -> {
                    screens.announce("Trying each plugin");
                    screens.open(new PluginsScreen(screens, host));
                }
                case 'o' -> screens.open(new SettingsScreen(screens, host));
                default -> screens.back();
            }
        } else if (index > 0) {
            screens.announce("Loading");
            screens.open(new SetupScreen(screens, host, launcher, modes.get(index - 1)));
        } else if (unfinished.isPresent()) {
            screens.announce("Loading");
            launcher.open(host.resume(unfinished.get().name()));
        }
    }

    private void load() {
        items.clear();
        details.clear();
        modes = host.modes();
        addContinue();
        for (ModeInfo mode : modes) {
            char key = items.size() <= 9 ? (char) ('0' + items.size()) : ListItem.NO_KEY;
            items.add(new ListItem(key, mode.title(), Text.of(mode.id(), Style.MUTED), true, mode.summary()));
            details.add(
                    TextWidth.width(mode.summary()) > CAPTION
                            ? mode.summary()
                            : "Set up a new game. From a shell: stoa play " + mode.id());
        }
        items.addAll(FIXTURES);
        details.addAll(FIXTURE_NOTES);
        list.show(items);
    }

    private void addContinue() {
        String whyNot = "No game is under way. A game saves itself as you play.";
        try {
            unfinished = StoredGameKind.toContinue(host);
        } catch (HostException unreadable) {
            unfinished = Optional.empty();
            whyNot = String.valueOf(unreadable.getMessage());
        }
        if (unfinished.isPresent()) {
            StoredGame save = unfinished.get();
            items.add(new ListItem('c', "Continue", Text.of(save.summary(), Style.GAIN), true, ""));
            details.add("Go on with '" + save.name() + "': " + save.summary());
        } else {
            items.add(new ListItem('c', "Continue", Text.of("(no game is under way)"), false, ""));
            details.add(whyNot);
        }
    }
}
