package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.choice.Shelf;
import dev.stoa.ui.game.Games;
import dev.stoa.ui.stage.Help;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.ListBox;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.Cells;
import dev.stoa.ui.text.Line;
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
    private static final List<Item> FIXTURES = List.of(
            new Item('s', "Saves"),
            new Item('r', "Recordings"),
            new Item('p', "Plugins"),
            new Item('o', "Settings"),
            new Item('q', "Quit"));
    private static final List<String> FIXTURE_NOTES = List.of(
            "Go on with any saved game, or delete one.",
            "Watch a game again, with pause, step and speed.",
            "The packs and modes that you added. Switch each on or off.",
            "Colours for dark and light backgrounds and for colour-blind players, and ASCII only.",
            "Leave Stoa.");

    private final Stage stage;
    private final Host host;
    private final ListBox list = new ListBox();
    private final List<Item> items = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    private List<ModeInfo> modes = List.of();
    private Optional<StoredGame> unfinished = Optional.empty();

    MainMenu(Stage stage, Host host) {
        this.stage = stage;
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
        Area inside =
                Frame.draw(canvas, canvas.area(), "Stoa", List.of("↑↓ choose", "Enter confirm", "q quit", "? help"));
        int spare = inside.height() - list.height() - (DETAIL_ROWS + 1) - (PORCH.size() + 1);
        Area rest = spare < 0 ? inside : drawBanner(canvas, inside, spare >= 4 ? 1 : 0);
        ListPage.draw(canvas, rest, list, "", Text.of(details.get(list.cursor())), DETAIL_ROWS);
    }

    /** Gives the room that is left under it. */
    private static Area drawBanner(Canvas canvas, Area inside, int margin) {
        Area banner = inside.columns(3, inside.width()).rows(margin, PORCH.size());
        for (int row = 0; row < PORCH.size(); row++) {
            canvas.write(banner, row, Line.of(PORCH.get(row), Style.WARNING));
        }
        Area words = banner.columns(PORCH.get(0).length() + 4, banner.width());
        canvas.write(words, 1, Line.of("S T O A", Style.STRONG));
        canvas.write(words, 2, Line.of("Turn-based games for the terminal", Style.MUTED));
        return Frame.divide(canvas, inside.below(PORCH.size() + 2 * margin), "");
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            choose(list.cursor());
        } else if (key.is('?')) {
            stage.open(Help.ofMenus(stage));
        } else if (key.is(Key.Type.ESCAPE)) {
            list.point(items.size() - 1);
        } else {
            list.move(key);
        }
    }

    private void choose(int index) {
        Games games = new Games(stage, host);
        if (index > modes.size()) {
            switch (items.get(index).key()) {
                case 's' -> stage.open(new ShelfScreen(stage, host, games, Shelf.SAVES));
                case 'r' -> stage.open(new ShelfScreen(stage, host, games, Shelf.RECORDINGS));
                case 'p' -> {
                    stage.announce("Trying each plugin");
                    stage.open(new PluginsScreen(stage, host));
                }
                case 'o' -> stage.open(new SettingsScreen(stage, host));
                default -> stage.back();
            }
        } else if (index > 0) {
            stage.announce("Loading");
            stage.open(new SetupScreen(stage, host, games, modes.get(index - 1)));
        } else if (unfinished.isPresent()) {
            stage.announce("Loading");
            games.open(host.resume(unfinished.get().name()));
        }
    }

    private void load() {
        items.clear();
        details.clear();
        modes = host.modes();
        addContinue();
        for (ModeInfo mode : modes) {
            char key = items.size() <= 9 ? (char) ('0' + items.size()) : Item.NO_KEY;
            items.add(new Item(key, mode.title(), Text.of(mode.id(), Style.MUTED), true, mode.summary()));
            details.add(
                    Cells.width(mode.summary()) > CAPTION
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
            unfinished = Shelf.toContinue(host);
        } catch (HostException unreadable) {
            unfinished = Optional.empty();
            whyNot = String.valueOf(unreadable.getMessage());
        }
        if (unfinished.isPresent()) {
            StoredGame save = unfinished.get();
            items.add(new Item('c', "Continue", Text.of(save.summary(), Style.GAIN), true, ""));
            details.add("Go on with '" + save.name() + "': " + save.summary());
        } else {
            items.add(new Item('c', "Continue", Text.of("(no game is under way)"), false, ""));
            details.add(whyNot);
        }
    }
}
