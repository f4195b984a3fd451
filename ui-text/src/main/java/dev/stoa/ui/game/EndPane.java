package dev.stoa.ui.game;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The last scene of a game, with its outcome and the ways on. The game is still open behind it. */
final class EndPane {
    private static final int LIST_WIDTH = 23;

    private final ScreenStack screens;
    private final Scene scene;
    private final LogPane log;
    private final GameController controller;
    private final LeaveGuard exit;
    private final ListBox list = new ListBox();
    private final List<ListItem> items = new ArrayList<>();
    private final List<Runnable> effects = new ArrayList<>();
    private GameResult result;

    /** The {@code controller}'s game must be over. */
    EndPane(
            ScreenStack screens,
            GameLauncher launcher,
            GameController controller,
            LogPane log,
            LeaveGuard exit,
            Runnable undo) {
        this.screens = screens;
        this.scene = controller.turn().scene();
        this.log = log;
        this.controller = controller;
        this.exit = exit;
        this.result = controller.result().orElseThrow();
        result.rematches()
                .forEach(again -> offer(
                        again.key(),
                        again.label(),
                        () -> exit.leaveOnceSaved(() -> launcher.openInstead(again.open()))));
        if (result.undoable()) {
            offer(KeyHints.UNDO, GameResult.UNDO, undo);
        }
        offer('m', "Back to the menu", this::backToMenu);
        offer('w', "Whole scene", () -> screens.open(Pager.ofScene(screens, scene)));
        offer('l', "Log", () -> screens.open(log.whole(screens)));
        for (Page page : scene.pages()) {
            boolean free = page.key() != 'q' && items.stream().noneMatch(item -> item.key() == page.key());
            offer(
                    free ? page.key() : ListItem.NO_KEY,
                    SharedText.capitalised(page.title()),
                    () -> screens.open(Pager.ofPage(screens, page)));
        }
        list.show(items);
    }

    /** Reads the result again, since its score may have been stored by now. */
    void refresh() {
        result = controller.result().orElseThrow();
    }

    void draw(Canvas canvas) {
        GameLayout layout = new GameLayout(
                canvas,
                scene,
                log,
                Stream.of(
                                "↑↓ choose",
                                "Enter confirm",
                                "Esc menu",
                                "q leave",
                                log.heading().isPresent() ? RoomPane.CHAT + " chat" : "",
                                "? help")
                        .filter(hint -> !hint.isEmpty())
                        .toList());
        int rows = ViewLayout.of(summary(), layout.width() - LIST_WIDTH - 1, 0).height();
        String title = result.recording() ? "The end" : leadsOn() ? "What next" : "Game over";
        layout.drawWith(
                new ListDetailPane(
                        title,
                        list,
                        LIST_WIDTH,
                        "Outcome: " + SharedText.inWords(result.outcome().result()),
                        summary(),
                        rows),
                false);
    }

    boolean hasShortcut(char letter) {
        return list.hasShortcut(letter);
    }

    void press(Key key) {
        if (log.scroll(key) || list.move(key)) {
            return;
        }
        if (list.chooses(key)) {
            effects.get(list.cursor()).run();
        } else if (key.is(Key.Type.ESCAPE)) {
            backToMenu();
        } else if (key.is('q')) {
            exit.leaveOnceSaved(screens::back);
        } else if (key.is(Key.Type.TAB)) {
            screens.open(new Pager(screens, "Outcome", summary()));
        } else if (key.is(Key.Type.EXPAND)) {
            screens.open(Pager.ofScene(screens, scene));
        } else if (key.is('?')) {
            screens.open(HelpPages.ofMenus(screens));
        }
    }

    private void backToMenu() {
        exit.leaveOnceSaved(() -> screens.goHome(Optional.of(result.modeId())));
    }

    private boolean leadsOn() {
        return !result.outcome().nextGames().isEmpty();
    }

    private Text summary() {
        // A name and its figure are joined by a space that does not break.
        String figures = result.figures(SharedText::inWords).stream()
                .map(figure -> figure.replace(' ', '\u00a0') + "  ")
                .collect(Collectors.joining());
        return Text.of(result.outcome().headline() + "\n", Style.STRONG)
                .then(figures.isEmpty() ? "" : figures.stripTrailing() + "\n")
                .then(result.scoreLines().stream().map(line -> line + "\n").collect(Collectors.joining()), Style.GAIN)
                .then(leadsOn() ? "" : "Seed " + result.seed(), Style.INFO);
    }

    private void offer(char key, String label, Runnable effect) {
        items.add(new ListItem(key, label));
        effects.add(effect);
    }
}
