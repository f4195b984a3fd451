package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.GamePresenter;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.RoomController;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import dev.stoa.ui.widget.TextField;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A game in full screen. It shows one of three panes: the {@link PlayPane}, the {@link Curtain} or the {@link EndPane}. As the
 * game's presenter, it passes each turn that the controller reads on to their parts.
 */
final class GameScreen implements Screen, GamePresenter {

    private final ScreenStack screens;
    private final GameLauncher launcher;
    private final MatchSession session;
    private final GameController controller;
    private final LogPane log;
    private final MenuPane menu;

    private final MatchFollower follower;
    private final LeaveGuard exit;

    private final PlayPane play;
    private final PauseMenu pauseMenu;
    private final TurnAnimator animator;
    private final TypingState typing;
    private final RoomPane room;
    private Optional<Curtain> curtain = Optional.empty();
    private Optional<EndPane> end = Optional.empty();
    private boolean unsaved;

    GameScreen(ScreenStack screens, GameLauncher launcher, MatchSession session) {
        this.screens = screens;
        this.launcher = launcher;
        this.session = session;
        this.typing = new TypingState(screens);
        this.controller = new GameController(session, this);

        this.room = new RoomPane(screens, controller.room());
        this.log = new LogPane(controller.turns().history());
        this.menu = new MenuPane(controller);

        this.follower = new MatchFollower(screens, session, controller, menu);
        this.animator = new TurnAnimator(screens, session, controller.turn().scene(), follower.playback());
        this.exit = new LeaveGuard(screens, session);

        FrontEndKeys ownKeys = new FrontEndKeys(screens, session, controller, follower, exit, room);
        this.pauseMenu = new PauseMenu(screens, session, controller, log, ownKeys, this::guarded);
        this.play = new PlayPane(
                screens,
                controller,
                follower,
                menu,
                new BoardPane(controller),
                log,
                typing,
                animator,
                ownKeys,
                pauseMenu);
    }

    void begin() {
        guarded(controller.turns()::begin);
    }

    @Override
    public void draw(Canvas canvas) {
        log.setHeading(room.line());
        log.holdBack(animator.running()::messagesAhead);
        if (curtain.isPresent()) {
            curtain.get().draw(canvas);
        } else if (end.isPresent()) {
            end.get().draw(canvas);
        } else {
            play.draw(canvas);
        }
        if (unsaved) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "NOT SAVED", Style.DANGER);
        } else if (follower.awaitsHint()) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "Thinking of a hint…");
        }
    }

    @Override
    public void press(Key key) {
        if (room.isTyping()) {
            typeChat(() -> room.type(key));
        } else if (end.isPresent()) {
            if (!room.opensOn(key)) {
                end.get().press(key);
            }
        } else if (curtain.isPresent()) {
            guarded(() -> pressAtCurtain(curtain.get(), key));
        } else {
            guarded(() -> play.press(key));
        }
    }

    private void pressAtCurtain(Curtain closed, Key key) {
        if (key.is(Key.Type.ENTER)) {
            curtain = Optional.empty();
            screens.markChanged();
            closed.lift().run();
            controller.turns().refresh();
        } else if (key.is('q')) {
            exit.leave();
        }
    }

    private void typeChat(Runnable edit) {
        guarded(edit);
        playInterludes();
    }

    @Override
    public boolean edits(Key key) {
        return room.isTyping() ? TextField.edits(key) : typing.edits(key);
    }

    @Override
    public void paste(String text) {
        if (room.isTyping()) {
            typeChat(() -> room.paste(text));
        } else {
            typing.prompt().ifPresent(open -> open.paste(text));
        }
    }

    @Override
    public boolean hasShortcut(char letter) {
        return end.map(pane -> pane.hasShortcut(letter)).orElseGet(() -> controller.hasShortcut(letter));
    }

    @Override
    public boolean stepsDiagonally() {
        return curtain.isEmpty() && KeyHints.stepsDiagonally(controller, menu);
    }

    @Override
    public long due(long now) {
        return follower.isWoken()
                ? 0
                : Math.min(room.due(now), animator.running().due(now));
    }

    @Override
    public boolean tick(long now) {
        boolean wasUnsaved = unsaved;
        boolean clockMoved = room.tick(now);
        boolean frameMoved = animator.running().tick(now);
        return guardedChange(() -> follower.catchUp(now)) || frameMoved || clockMoved || unsaved != wasUnsaved;
    }

    @Override
    public void covered() {
        follower.updatePace(true);
    }

    @Override
    public void uncovered() {
        syncWithMatch();
    }

    @Override
    public Optional<String> newsWhileCovered() {
        return controller.room().flatMap(RoomController::news);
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

    @Override
    public void showMessages(List<Message> messages) {
        log.scrollToEnd();
    }

    @Override
    public void showRefusal(String reason) {
        log.note(reason, Style.WARNING);
    }

    @Override
    public void showStopped(String reason) {
        follower.playback().pause();
        showRefusal(reason);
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
    public void showChoices() {
        menu.afterTurn(false);
        screens.markChanged();
    }

    @Override
    public void showOrigin() {
        log.scrollToEnd();
    }

    @Override
    public void showTurn(boolean stayInMenu) {
        boolean hadMenu = !menu.folds();

        menu.afterTurn(stayInMenu);
        follower.afterTurn();
        typing.afterTurn(turn());
        if (end.isPresent() != turn().outcome().isPresent()) {
            follower.playback().pause();
            screens.markChanged();
        }
        end = turn().outcome()
                .map(any ->
                        new EndPane(screens, launcher, controller, log, exit, () -> guarded(controller.turns()::undo)));
        animator.afterTurn(turn().scene(), hadMenu);
        playInterludes();
    }

    private void playInterludes() {
        if (room.isTyping()) {
            animator.postpone();
        } else {
            animator.play(this);
        }
    }

    @Override
    public void showCurtain(Seat next, List<Message> news, Runnable lift) {
        end = Optional.empty();
        typing.clear();
        animator.forgetScene();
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
        guardedChange(() -> {
            work.run();
            return true;
        });
    }

    /**
     * Does work that may change the game or the pace, and returns whether there is something new to draw. A mode that throws sends the
     * player to the menu. A save that fails as the game closes is left to the stack to show.
     */
    private boolean guardedChange(BooleanSupplier work) {
        try {
            TurnState.InputMode before = menu.inputMode();
            boolean changed = work.getAsBoolean();
            if (menu.inputMode() != before) {
                screens.markChanged();
            }
            syncWithMatch();
            return changed;
        } catch (HostException failure) {
            if (!screens.holds(this)) {
                throw failure;
            }
            launcher.fail(session, failure);
            return true;
        }
    }

    /** Tells the match the pace that suits the screen now, and reads whether the game is saved. */
    private void syncWithMatch() {
        follower.updatePace(!screens.isOnTop(this) || curtain.isPresent());
        if (unsaved != session.saveProblem().isPresent()) {
            unsaved = !unsaved;
            end.ifPresent(EndPane::refresh);
        }
    }
}
