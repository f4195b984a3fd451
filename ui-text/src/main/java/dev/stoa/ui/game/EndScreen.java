package dev.stoa.ui.game;

import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.choice.Result;
import dev.stoa.ui.layout.Layout;
import dev.stoa.ui.stage.Help;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.ListBox;
import dev.stoa.ui.stage.Pager;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The last scene of a game, with its outcome and the ways on. The session is closed by now. */
final class EndScreen implements Screen {
    private static final int LIST_WIDTH = 23;

    private final Stage stage;
    private final Scene scene;
    private final LogPane log;
    private final Result result;
    private final HeldKey held;
    private final ListBox list = new ListBox();
    private final List<Item> items = new ArrayList<>();
    private final List<Runnable> effects = new ArrayList<>();

    EndScreen(Stage stage, Games games, Play play, Result result, HeldKey held) {
        this.stage = stage;
        this.scene = play.moment().scene();
        this.log = play.log();
        this.result = result;
        this.held = held;
        result.sameSeed().ifPresent(game -> offer('s', "Same seed again", () -> games.start(game)));
        result.newSeed().ifPresent(game -> offer('n', "New seed", () -> games.start(game)));
        offer('m', "Back to the menu", stage::goHome);
        offer('w', "Whole scene", () -> stage.open(new Pager(stage, scene.title(), scene.body())));
        offer('l', "Log", () -> stage.open(log.whole(stage)));
        list.show(items);
    }

    @Override
    public void draw(Canvas canvas) {
        Board board =
                new Board(canvas, scene, log, List.of("↑↓ choose", "Enter confirm", "Esc menu", "q leave", "? help"));
        int rows = Layout.of(summary(), board.width() - LIST_WIDTH - 1, 0).height();
        String title = result.rematch().isPresent() ? "Game over" : "The end";
        board.drawWith(
                new Dock(title, list, LIST_WIDTH, "Outcome: " + result.outcome().result(), summary(), rows), false);
    }

    @Override
    public void press(Key key) {
        if (held.swallows(key) || log.scroll(key) || list.move(key)) {
            return;
        }
        if (list.chooses(key)) {
            effects.get(list.cursor()).run();
        } else if (key.is(Key.Type.ESCAPE)) {
            stage.goHome();
        } else if (key.is('q')) {
            stage.back();
        } else if (key.is(Key.Type.TAB)) {
            stage.open(new Pager(stage, "Outcome", summary()));
        } else if (key.is('?')) {
            stage.open(Help.ofMenus(stage));
        }
    }

    private Text summary() {
        // A name and its figure are joined by a space that does not break.
        String figures = result.figures().stream()
                .map(figure -> figure.replace(' ', '\u00a0') + "  ")
                .collect(Collectors.joining());
        return Text.of(result.outcome().headline() + "\n", Style.STRONG)
                .then(figures.isEmpty() ? "" : figures.stripTrailing() + "\n")
                .then("Seed " + result.seed(), Style.INFO);
    }

    private void offer(char key, String label, Runnable effect) {
        items.add(new Item(key, label));
        effects.add(effect);
    }
}
