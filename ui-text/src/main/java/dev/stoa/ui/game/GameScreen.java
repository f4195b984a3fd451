package dev.stoa.ui.game;

import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.GamePresenter;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** A game in full screen. It draws, and hands each key to the controller, the open menu or the clock. */
final class GameScreen implements Screen, GamePresenter {
    /** Milliseconds between two looks for notices, which come from the saving thread. */
    private static final long NOTICE_POLL = 500;

    /** Milliseconds of skipping between two looks at the keyboard. */
    private static final long SKIP_SLICE = 20;

    private final ScreenStack screens;
    private final GameLauncher launcher;
    private final Session session;
    private final GameController controller;
    private final LogPane log;
    private final PauseMenu pauseMenu;
    private final MenuNavigator navigator;
    private final MenuPane menu;
    private final AutoPlayClock clock = new AutoPlayClock();
    private Optional<Screen> unsavedQuestion = Optional.empty();
    private OptionalLong polled = OptionalLong.empty();

    private boolean unsaved;

    GameScreen(ScreenStack screens, GameLauncher launcher, Session session) {
        this.screens = screens;
        this.launcher = launcher;
        this.session = session;
        this.controller = new GameController(session, this);
        this.navigator = controller.navigator();
        this.log = new LogPane(controller.history());
        this.menu = new MenuPane(controller);
        this.pauseMenu = new PauseMenu(screens, session, log);
    }

    void begin() {
        guarded(controller::begin);
    }

    @Override
    public void draw(Canvas canvas) {
        GameLayout layout = new GameLayout(canvas, turn().scene(), log, KeyHints.of(turn(), navigator, menu, clock));
        if (menu.isOpen()) {
            layout.drawWith(menu.listDetailPane(layout.width()), menu.folds());
        } else if (turn().runsByItself()) {
            List<ClickableLine> strip = new ArrayList<>(List.of(ClickableLine.of(clock.status())));
            strip.addAll(navigator.choices().isEmpty() ? List.of() : menu.strip(layout.width()));
            layout.drawWith(strip);
        } else {
            layout.drawWith(menu.strip(layout.width()));
        }
        if (unsaved) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "NOT SAVED", Style.DANGER);
        }
    }

    @Override
    public void press(Key key) {
        if (clock.skipping()) {
            guarded(this::stopSkipping);
        } else if (!log.scroll(key)) {
            guarded(() -> dispatch(key));
        }
    }

    @Override
    public boolean hasShortcut(char letter) {
        return controller.hasShortcut(letter);
    }

    @Override
    public long due(long now) {
        long poll = polled.isPresent() ? polled.getAsLong() + NOTICE_POLL - now : 0;
        return clockRuns() ? Math.min(poll, clock.due(now)) : poll;
    }

    @Override
    public boolean tick(long now) {
        polled = OptionalLong.of(now);
        if (!clockRuns() || clock.due(now) > 0) {
            boolean wasUnsaved = unsaved;
            unsaved = session.saveProblem().isPresent();
            return controller.showNotices() || unsaved != wasUnsaved;
        }
        guarded(() -> {
            if (!clock.skipping()) {
                clock.tookTurn(now);
                step();
            } else if (!skipOn(now)) {
                stopSkipping();
            }
        });
        return true;
    }

    @Override
    public boolean mayQuit() {
        return unsavedQuestion.filter(screens::holds).isPresent() || !askIfUnsaved(screens::closeAll);
    }

    /** Tries once more to save. If that fails it asks whether to leave all the same, and tells that it has. */
    private boolean askIfUnsaved(Runnable leave) {
        unsavedQuestion = session.saveNow().map(problem -> new Dialog(screens, "Not saved", SharedText.unsaved(problem))
                .with('s', "Stay in the game", () -> {})
                .with('t', "Try again, and leave", () -> leaveOnceSaved(leave))
                .with('l', "Leave, and lose those turns", leave));
        unsavedQuestion.ifPresent(screens::open);
        return unsavedQuestion.isPresent();
    }

    private void leaveOnceSaved(Runnable leave) {
        if (!askIfUnsaved(leave)) {
            leave.run();
        }
    }

    private void leave() {
        if (session.saveName().isEmpty() && !session.isRecording()) {
            screens.open(Dialog.question(screens, "This game is not saved. Leave it?", screens::back));
        } else {
            leaveOnceSaved(screens::back);
        }
    }

    @Override
    public void close() {
        session.close();
    }

    private TurnState turn() {
        return controller.turn();
    }

    private boolean clockRuns() {
        return turn().runsByItself() && !menu.isOpen();
    }

    private void dispatch(Key key) {
        if (key.is(Key.Type.CHARACTER) && controller.pressShortcut(key.character())) {
            return;
        }
        if (key.is('?')) {
            screens.open(HelpPages.ofGame(screens, session.mode(), turn().runsByItself()));
        } else if (key.is(Key.Type.EXPAND)) {
            screens.open(Pager.ofScene(screens, turn().scene()));
        } else if (key.is('q')) {
            leave();
        } else if (key.is(Key.Type.ESCAPE) && !menu.isOpen()) {
            pause();
        } else if (key.is(Key.Type.POINT) && !menu.isOpen()) {
            menu.unfold();
            menu.move(key);
        } else {
            keyHandler().accept(key);
        }
    }

    private Consumer<Key> keyHandler() {
        return switch (menu.inputMode()) {
            case MENU -> this::browse;
            case WALKING -> this::walk;
            case RUNNING -> key -> clock.press(key, this::step);
        };
    }

    private void browse(Key key) {
        switch (key.type()) {
            case ENTER -> navigator.pointed().ifPresent(any -> controller.choose(navigator.cursor()));
            case RIGHT ->
                navigator
                        .pointed()
                        .filter(MenuChoice::opensSubmenu)
                        .ifPresent(submenu -> controller.choose(navigator.cursor()));
            case TAB ->
                navigator
                        .pointed()
                        .ifPresent(choice ->
                                screens.open(new Pager(screens, MenuPane.heading(choice), MenuPane.detail(choice))));
            case ESCAPE, LEFT, BACKSPACE -> {
                if (!menu.back() && key.is(Key.Type.ESCAPE)) {
                    pause();
                }
            }
            default -> menu.move(key);
        }
    }

    private void walk(Key key) {
        switch (key.type()) {
            case UP, DOWN, LEFT, RIGHT ->
                controller.pressArrow(Arrow.valueOf(key.type().name()));
            case ENTER -> menu.unfold();
            default -> {}
        }
    }

    private void pause() {
        screens.open(pauseMenu.dialog(turn(), clock::skip, menu::unfold, this::leave));
    }

    private void step() {
        if (!controller.step()) {
            clock.pause();
        }
    }

    /** Skips for a moment, and tells whether the game still runs by itself. */
    private boolean skipOn(long now) {
        long until = InputEvent.now() + SKIP_SLICE;
        return controller.skipWhile(() -> {
            boolean inTime = InputEvent.now() < until;
            if (inTime) {
                clock.tookTurn(now);
            }
            return inTime;
        });
    }

    private void stopSkipping() {
        clock.pause();
        controller.refresh();
    }

    @Override
    public void showMessages(List<Message> messages) {
        log.scrollToEnd();
    }

    @Override
    public void showRefusal(String reason) {
        log.note(reason);
    }

    @Override
    public void showNotice(String notice) {
        log.note(notice);
    }

    @Override
    public void showPage(Page page) {
        pauseMenu.show(page);
    }

    @Override
    public void showDetail(MenuChoice choice) {
        screens.open(new Pager(screens, choice.label(), MenuPane.detail(choice)));
    }

    @Override
    public void showSubmenu() {
        menu.submenuOpened();
    }

    @Override
    public void showTurn(boolean stayInMenu) {
        unsaved = session.saveProblem().isPresent();
        menu.afterTurn(stayInMenu);
        controller
                .result()
                .ifPresent(result -> screens.replace(new EndScreen(screens, launcher, turn().scene(), log, result)));
    }

    @Override
    public void confirm(String question, Runnable ifYes) {
        screens.open(Dialog.question(screens, question, () -> guarded(ifYes)));
    }

    /** A mode that throws sends the player to the menu. A save that fails as the game closes is shown by the stack. */
    private void guarded(Runnable work) {
        try {
            TurnState.InputMode before = menu.inputMode();
            work.run();
            if (menu.inputMode() != before) {
                screens.markChanged();
            }
        } catch (HostException failure) {
            if (!screens.holds(this)) {
                throw failure;
            }
            launcher.fail(session, failure);
        }
    }
}
