package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.choice.FinishedGames;
import dev.stoa.ui.choice.Shelf;
import dev.stoa.ui.game.Games;
import dev.stoa.ui.stage.Dialog;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.ListBox;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The saves or the recordings: open one, or delete it after a question. */
final class ShelfScreen implements Screen {
    private final Stage stage;
    private final Host host;
    private final Games games;
    private final Shelf shelf;
    private final ListBox list = new ListBox();
    private List<StoredGame> stored = List.of();

    ShelfScreen(Stage stage, Host host, Games games, Shelf shelf) {
        this.stage = stage;
        this.host = host;
        this.games = games;
        this.shelf = shelf;
        load();
    }

    @Override
    public void draw(Canvas canvas) {
        if (stored.isEmpty()) {
            ListPage.drawEmpty(canvas, shelf.title(), shelf.whenEmpty());
            return;
        }
        Optional<StoredGame> game = pointed();
        List<String> hints = new ArrayList<>(List.of("↑↓ choose"));
        game.ifPresent(any -> hints.addAll(List.of("Enter " + shelf.verb().toLowerCase(Locale.ROOT), "→ or d delete")));
        if (stored.stream().anyMatch(StoredGame::finished)) {
            hints.add("c clear finished");
        }
        hints.addAll(List.of("Esc back", "? help"));
        Text words = game.map(
                        one -> Text.of(one.summary()).then(one.finished() ? "\nThis game is over." : "", Style.MUTED))
                .orElse(Text.of("Deletes the saves and recordings of all games that are over, after a question."));
        ListPage.draw(
                canvas,
                Frame.draw(canvas, canvas.area(), shelf.title(), hints),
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
            stage.open(Dialog.question(stage, shelf.deleteQuestion(game), () -> {
                shelf.delete(host, game);
                load();
            }));
        } else {
            ListPage.press(stage, list, key);
        }
    }

    /** Nothing on the last row, which clears the finished games. */
    private Optional<StoredGame> pointed() {
        return stored.stream().skip(list.cursor()).findFirst();
    }

    private void open(StoredGame game) {
        stage.announce("Loading");
        games.openInstead(shelf.open(host, game));
    }

    private void clearFinished() {
        FinishedGames finished = FinishedGames.of(host);
        stage.open(Dialog.question(stage, finished.question(), () -> {
            stage.announce("Deleting");
            try {
                finished.delete(host);
            } finally {
                load();
            }
        }));
    }

    private void load() {
        stored = shelf.list(host);
        List<Item> items =
                new ArrayList<>(stored.stream().map(ShelfScreen::item).toList());
        if (stored.stream().anyMatch(StoredGame::finished)) {
            items.add(new Item('c', FinishedGames.LABEL));
        }
        list.show(items);
    }

    private static Item item(StoredGame game) {
        Text note = Text.of(Figures.date(game.time()), Style.MUTED)
                .then("  " + game.modeId(), Style.INFO)
                .then(game.finished() ? "  finished" : "", Style.MUTED);
        return new Item(Item.NO_KEY, game.name(), note, true, game.summary());
    }
}
