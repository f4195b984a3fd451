package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.controller.FinishedGames;
import dev.stoa.ui.controller.StoredGameKind;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The saves or the recordings: open one, or delete it after a question. */
final class StoredGamesScreen implements Screen {
    private final ScreenStack screens;
    private final Host host;
    private final GameLauncher launcher;
    private final StoredGameKind kind;
    private final ListBox list = new ListBox();
    private List<StoredGame> stored = List.of();

    StoredGamesScreen(ScreenStack screens, Host host, GameLauncher launcher, StoredGameKind kind) {
        this.screens = screens;
        this.host = host;
        this.launcher = launcher;
        this.kind = kind;
        load();
    }

    @Override
    public void draw(Canvas canvas) {
        if (stored.isEmpty()) {
            ListPage.drawEmpty(canvas, kind.title(), kind.whenEmpty());
            return;
        }
        Optional<StoredGame> game = pointed();
        List<String> hints = new ArrayList<>(List.of("↑↓ choose"));
        game.ifPresent(any -> hints.addAll(List.of("Enter " + kind.verb().toLowerCase(Locale.ROOT), "→ or d delete")));
        if (stored.stream().anyMatch(StoredGame::finished)) {
            hints.add("c clear finished");
        }
        hints.addAll(List.of("Esc back", "? help"));
        Text words = game.map(
                        one -> Text.of(one.summary()).then(one.finished() ? "\nThis game is over." : "", Style.MUTED))
                .orElse(Text.of("Deletes the saves and recordings of all games that are over, after a question."));
        ListPage.draw(
                canvas,
                Frame.draw(canvas, canvas.area(), kind.title(), hints),
                list,
                game.map(StoredGame::name).orElse(""),
                words,
                3);
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            pointed().ifPresentOrElse(this::open, this::clearFinished);
        } else if (pointed().isPresent() && (key.is('d') || key.is(Key.Type.DELETE) || key.is(Key.Type.RIGHT))) {
            StoredGame game = pointed().get();
            screens.open(Dialog.question(screens, kind.deleteQuestion(game), () -> {
                kind.delete(host, game);
                load();
            }));
        } else {
            ListPage.press(screens, list, key);
        }
    }

    /** Nothing on the last row, which clears the finished games. */
    private Optional<StoredGame> pointed() {
        return stored.stream().skip(list.cursor()).findFirst();
    }

    private void open(StoredGame game) {
        launcher.openInstead(kind.open(host, game));
    }

    private void clearFinished() {
        FinishedGames finished = new FinishedGames(host);
        screens.open(Dialog.question(
                screens, finished.question(), () -> screens.open(new ClearingScreen(screens, finished, this::load))));
    }

    private void load() {
        stored = kind.list(host);
        List<ListItem> items =
                new ArrayList<>(stored.stream().map(StoredGamesScreen::item).toList());
        if (stored.stream().anyMatch(StoredGame::finished)) {
            items.add(new ListItem('c', FinishedGames.LABEL));
        }
        list.show(items);
    }

    private static ListItem item(StoredGame game) {
        Text note = Text.of(NumberText.date(game.time()), Style.MUTED)
                .then("  " + game.modeId(), Style.INFO)
                .then(game.finished() ? "  finished" : "", Style.MUTED);
        return new ListItem(ListItem.NO_KEY, game.name(), note, true, game.summary());
    }
}
