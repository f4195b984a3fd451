package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.GamePresenter;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import dev.stoa.ui.widget.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A game in full screen. It draws, and hands each key to the controller, the open menu, the board, a field, the clock or the end pane. */
final class GameScreen implements Screen, GamePresenter {

    private final ScreenStack screens;
    private final GameLauncher launcher;
    private final Session session;
    private final GameController controller;
    private final LogPane log;
    private final MenuPane menu;
    private final BoardPane board;
    private final BackgroundTurns background;
    private final LeaveGuard exit;
    private final SaveWatch saving;
    private final FrontEndKeys ownKeys;
    private final PauseMenu pauseMenu;
    private final TurnReplay replay;
    private final TypingState typing;
    private Optional<Curtain> curtain = Optional.empty();
    private Optional<EndPane> end = Optional.empty();

    GameScreen(ScreenStack screens, GameLauncher launcher, Session session) {
        this.screens = screens;
        this.launcher = launcher;
        this.session = session;
        this.typing = new TypingState(screens);
        this.controller = new GameController(session, this);
        this.replay = new TurnReplay(screens, session);
        this.log = new LogPane(controller.history());
        this.menu = new MenuPane(controller);
        this.board = new BoardPane(controller);
        this.background = new BackgroundTurns(controller, menu);
        this.exit = new LeaveGuard(screens, session);
        this.saving = new SaveWatch(session);
        this.ownKeys = new FrontEndKeys(screens, session, controller, background, exit);
        this.pauseMenu = new PauseMenu(screens, session, controller, log, key -> guarded(() -> ownKeys.press(key)));
    }

    void begin() {
        guarded(controller::begin);
    }

    @Override
    public void draw(Canvas canvas) {
        if (curtain.isPresent()) {
            curtain.get().draw(canvas);
        } else if (end.isPresent()) {
            end.get().draw(canvas);
        } else {
            drawGame(canvas);
        }
        if (saving.fails()) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "NOT SAVED", Style.DANGER);
        } else if (background.awaitsHint()) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "Thinking of a hint…");
        }
    }

    private void drawGame(Canvas canvas) {
        Optional<PromptPane> prompt = typing.prompt();
        List<String> hints = prompt.isPresent() ? KeyHints.TYPING : KeyHints.of(controller, menu, background.clock());
        GameLayout layout = new GameLayout(canvas, menu.preview().orElse(replay.scene()), log, hints);
        layout.mark(board.marks(menu.inputMode()));
        if (prompt.isPresent() || menu.isOpen()) {
            ListDetailPane pane = menu.listDetailPane(layout.width());
            layout.drawWith(prompt.map(open -> open.beside(pane)).orElse(pane), menu.folds());
            return;
        }
        List<ClickableLine> strip =
                new ArrayList<>(status().map(ClickableLine::of).stream().toList());
        if (strip.isEmpty() || !turn().choices().isEmpty()) {
            strip.addAll(menu.strip(layout.width()));
        }
        layout.drawWith(strip);
    }

    private Optional<StyledLine> status() {
        return switch (menu.inputMode()) {
            case RUNNING -> Optional.of(background.clock().status());
            case PICKING -> Optional.of(board.status());
            case WAITING -> turn().bot().map(bot -> StyledLine.of(SharedText.thinking(bot), Style.INFO));
            case MENU, WALKING -> Optional.empty();
        };
    }

    @Override
    public void press(Key key) {
        if (end.isPresent()) {
            end.get().press(key);
            return;
        }
        guarded(() -> {
            if (curtain.isPresent()) {
                pressAtCurtain(curtain.get(), key);
            } else if (background.clock().skipping()) {
                background.stopSkipping();
            } else if (!log.scroll(key) && !typing.keepForLater(key)) {
                typing.prompt().ifPresentOrElse(open -> type(open, key), () -> dispatch(key));
            }
        });
    }

    private void pressAtCurtain(Curtain closed, Key key) {
        if (key.is(Key.Type.ENTER)) {
            curtain = Optional.empty();
            screens.markChanged();
            closed.lift().run();
        } else if (key.is('q')) {
            exit.leave();
        }
    }

    private void type(PromptPane open, Key key) {
        if (TextField.edits(key)) {
            open.edit(key);
        } else if (key.is(Key.Type.ENTER)) {
            open.submit(controller);
        } else if (key.is(Key.Type.EXPAND)) {
            ownKeys.press(key);
        } else if (key.is(Key.Type.ESCAPE) || key.moves()) {
            typing.ask(Optional.empty());
            menu.move(key);
        }
    }

    @Override
    public boolean edits(Key key) {
        return typing.edits(key);
    }

    @Override
    public void paste(String text) {
        typing.prompt().ifPresent(open -> open.paste(text));
    }

    @Override
    public boolean hasShortcut(char letter) {
        return end.map(pane -> pane.hasShortcut(letter)).orElseGet(() -> controller.hasShortcut(letter));
    }

    @Override
    public long due(long now) {
        return Math.min(saving.due(now), turnDue(now));
    }

    private long turnDue(long now) {
        return curtain.isPresent() || end.isPresent() ? NEVER : background.due(now);
    }

    @Override
    public boolean tick(long now) {
        boolean signChanged = saving.poll(now);
        if (turnDue(now) <= 0) {
            return guardedTest(() -> background.tick(now)) || signChanged;
        }
        if (signChanged) {
            end.ifPresent(EndPane::refresh);
        }
        return controller.showNotices() || signChanged;
    }

    @Override
    public boolean mayQuit() {
        return exit.mayQuit();
    }

    @Override
    public void close() {
        session.close();
    }

    private TurnState turn() {
        return controller.turn();
    }

    private void dispatch(Key key) {
        if ((key.is(Key.Type.CHARACTER) && controller.pressShortcut(key.character())) || ownKeys.press(key)) {
            return;
        }
        if (key.is(Key.Type.ESCAPE)) {
            if (!menu.back() && !controller.cursor().cancel()) {
                screens.open(pauseMenu.dialog(background.clock()::skip, menu::unfold));
            }
        } else if (key.is(Key.Type.POINT) && !menu.isOpen()) {
            menu.unfold();
            menu.move(key);
        } else if (key.is(Key.Type.PICK)) {
            controller.pick(key.picked());
        } else {
            keyHandler().accept(key);
        }
    }

    private Consumer<Key> keyHandler() {
        return switch (menu.inputMode()) {
            case MENU -> key -> menu.browse(key, screens);
            case WALKING -> this::walk;
            case PICKING -> board::press;
            case RUNNING -> background::press;
            case WAITING -> key -> {};
        };
    }

    private void walk(Key key) {
        key.arrow().ifPresent(controller::pressArrow);
        if (key.is(Key.Type.ENTER)) {
            menu.unfold();
        }
    }

    @Override
    public void showMessages(List<Message> messages) {
        log.scrollToEnd();
    }

    @Override
    public void showRefusal(String reason) {
        log.note(reason, Style.WARNING);
    }

    @Override
    public void showRemark(String remark) {
        log.answer(remark);
    }

    @Override
    public void showNotice(String notice) {
        log.note(notice, Style.WARNING);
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
    public void showOrigin() {
        log.scrollToEnd();
    }

    @Override
    public void showTurn(boolean stayInMenu) {
        saving.read();
        menu.afterTurn(stayInMenu);
        background.afterTurn();
        typing.afterTurn(turn());
        if (end.isPresent() != turn().outcome().isPresent()) {
            background.clock().pause();
            screens.markChanged();
        }
        end = turn().outcome()
                .map(any -> new EndPane(screens, launcher, controller, log, exit, () -> guarded(controller::undo)));
        replay.afterTurn(turn().scene(), this);
    }

    @Override
    public void showCurtain(Seat next, List<Message> news, Runnable lift) {
        end = Optional.empty();
        typing.clear();
        replay.forgetScene();
        curtain = Optional.of(new Curtain(session.mode().title(), next, news, lift));
        screens.markChanged();
    }

    @Override
    public void askForText(Action action) {
        typing.ask(Optional.of(action));
    }

    @Override
    public void chooseAmong(String title, List<Action> actions, Consumer<Action> chosen) {
        Dialog dialog = new Dialog(screens, title, "");
        actions.forEach(action -> dialog.with(
                action.key().orElse(ListItem.NO_KEY), action.label(), () -> guarded(() -> chosen.accept(action))));
        screens.open(dialog);
    }

    @Override
    public void confirm(String question, Runnable ifYes) {
        screens.open(Dialog.question(screens, question, () -> guarded(ifYes)));
    }

    private void guarded(Runnable work) {
        guardedTest(() -> {
            work.run();
            return true;
        });
    }

    /** A mode that throws sends the player to the menu. A save that fails as the game closes is shown by the stack. */
    private boolean guardedTest(BooleanSupplier work) {
        try {
            TurnState.InputMode before = menu.inputMode();
            boolean changed = work.getAsBoolean();
            if (menu.inputMode() != before) {
                screens.markChanged();
            }
            return changed;
        } catch (HostException failure) {
            if (!screens.holds(this)) {
                throw failure;
            }
            launcher.fail(session, failure);
            return true;
        }
    }
}
