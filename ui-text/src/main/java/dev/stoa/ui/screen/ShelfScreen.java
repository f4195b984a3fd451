package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.choice.Shelf;
import dev.stoa.ui.game.Games;
import dev.stoa.ui.stage.Dialog;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.ListBox;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.Figures;
import java.util.List;
import java.util.Locale;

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
        String open = "Enter " + shelf.verb().toLowerCase(Locale.ROOT);
        Area inside = Frame.draw(
                canvas,
                canvas.area(),
                shelf.title(),
                List.of("↑↓ choose", open, "→ or d delete", "Esc back", "? help"));
        StoredGame game = stored.get(list.cursor());
        Text words = Text.of(game.summary()).then(game.finished() ? "\nThis game is over." : "", Style.MUTED);
        ListPage.draw(canvas, inside, list, game.name(), words, 3);
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            stage.announce("Loading");
            games.openInstead(shelf.open(host, stored.get(list.cursor())));
        } else if (!stored.isEmpty() && (key.is('d') || key.is(Key.Type.DELETE) || key.is(Key.Type.RIGHT))) {
            StoredGame game = stored.get(list.cursor());
            stage.open(Dialog.question(stage, shelf.deleteQuestion(game), () -> {
                shelf.delete(host, game);
                load();
            }));
        } else {
            ListPage.press(stage, list, key);
        }
    }

    private void load() {
        stored = shelf.list(host);
        list.show(stored.stream().map(ShelfScreen::item).toList());
    }

    private static Item item(StoredGame game) {
        Text note = Text.of(Figures.date(game.time()), Style.MUTED)
                .then("  " + game.modeId(), Style.INFO)
                .then(game.finished() ? "  finished" : "", Style.MUTED);
        return new Item(Item.NO_KEY, game.name(), note, true, game.summary());
    }
}
