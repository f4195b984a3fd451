package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.HostException;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A game under way. It hands each key to whatever has it: the open menu, the map, the clock, a page or an action. */
final class GameScreen implements Screen {
    /** Milliseconds between two looks for notices, which come from the saving thread. */
    private static final long NOTICE_POLL = 500;

    private final ScreenStack screens;
    private final GameLauncher launcher;
    private final Play play;
    private final MenuNavigator navigator;
    private final MenuPane menu;
    private final AutoPlayClock clock = new AutoPlayClock();
    private final KeyRepeatFilter held = new KeyRepeatFilter();

    private Optional<Screen> unsavedQuestion = Optional.empty();
    private OptionalLong polled = OptionalLong.empty();

    GameScreen(ScreenStack screens, GameLauncher launcher, Play play) {
        this.screens = screens;
        this.launcher = launcher;
        this.play = play;
        this.navigator = play.navigator();
        this.menu = new MenuPane(play);
    }

    /** A game may be over before it is shown. */
    void begin() {
        guarded(this::endIfOver);
    }

    @Override
    public void draw(Canvas canvas) {
        GameLayout layout =
                new GameLayout(canvas, turn().scene(), play.log(), KeyHints.of(turn(), navigator, menu, clock));
        if (menu.isOpen()) {
            layout.drawWith(menu.dock(layout.width()), menu.folds());
        } else if (turn().runsByItself()) {
            List<StyledLine> strip = new ArrayList<>(List.of(clock.status()));
            strip.addAll(navigator.choices().isEmpty() ? List.of() : menu.strip(layout.width()));
            layout.drawWith(strip);
        } else {
            layout.drawWith(menu.strip(layout.width()));
        }
        if (play.unsaved()) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "NOT SAVED", Style.DANGER);
        }
    }

    @Override
    public void press(Key key) {
        if (clock.skipping()) {
            guarded(this::stopSkipping);
        } else if (!held.swallows(key) && !play.log().scroll(key)) {
            guarded(() -> dispatch(key));
        }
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
            return play.takeNotices();
        }
        guarded(() -> {
            if (!clock.skipping()) {
                clock.tookTurn(now);
                step();
            } else if (!play.skipOn(() -> clock.tookTurn(now))) {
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
        unsavedQuestion = play.session().saveNow().map(problem -> new Dialog(
                        screens, "Not saved", SharedText.unsaved(problem))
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
        if (play.session().saveName().isEmpty() && play.session().rematch().isPresent()) {
            screens.open(Dialog.question(screens, "This game is not saved. Leave it?", screens::back));
        } else {
            screens.announce("Closing");
            leaveOnceSaved(screens::back);
        }
    }

    @Override
    public void close() {
        play.session().close();
    }

    private TurnState turn() {
        return play.turn();
    }

    private boolean clockRuns() {
        return turn().runsByItself() && !menu.isOpen();
    }

    private void dispatch(Key key) {
        if (key.is(Key.Type.CHARACTER) && shortcut(key.character())) {
            return;
        }
        if (key.is('?')) {
            screens.open(HelpPages.ofGame(screens, play.session().mode(), turn().runsByItself()));
        } else if (key.is('q')) {
            leave();
        } else if (menu.isOpen()) {
            browse(key);
        } else if (key.is(Key.Type.ESCAPE)) {
            pause();
        } else if (turn().runsByItself()) {
            clock.press(key, this::step);
        } else {
            walk(key);
        }
    }

    private boolean shortcut(char key) {
        int index = navigator.indexOn(key);
        Optional<Page> page = turn().pageOn(key);
        Optional<Action> action = turn().actionOn(key);
        if (index >= 0) {
            navigator.point(index);
            choose();
        } else if (page.isPresent()) {
            pauseMenu().show(page.get());
        } else {
            action.ifPresent(found -> attempt(found, false));
        }
        return index >= 0 || page.isPresent() || action.isPresent();
    }

    private void browse(Key key) {
        switch (key.type()) {
            case ENTER -> choose();
            case RIGHT -> navigator.pointed().filter(MenuChoice::opensSubmenu).ifPresent(submenu -> choose());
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
                turn().actionOn(Arrow.valueOf(key.type().name())).ifPresent(action -> attempt(action, false));
            case ENTER -> menu.unfold();
            default -> {}
        }
    }

    private PauseMenu pauseMenu() {
        return new PauseMenu(screens, play);
    }

    private void pause() {
        screens.open(pauseMenu().dialog(clock::skip, menu::unfold, this::leave));
    }

    private void choose() {
        navigator.pointed().ifPresent(choice -> {
            if (choice.refusal().isPresent()) {
                play.log()
                        .note(SharedText.refusal(
                                choice.label(), choice.refusal().get()));
            } else if (choice.action().isPresent()) {
                attempt(choice.action().get(), choice.item().staysOpen());
            } else if (choice.opensSubmenu()) {
                menu.enter();
            } else {
                screens.open(new Pager(screens, choice.label(), MenuPane.detail(choice)));
            }
        });
    }

    private void attempt(Action action, boolean stay) {
        if (!action.enabled()) {
            play.log()
                    .note(SharedText.refusal(
                            action.label(), action.disabledReason().orElseThrow()));
        } else if (action.question().isPresent()) {
            screens.open(
                    Dialog.question(screens, action.question().get(), () -> guarded(() -> take(action.id(), stay))));
        } else {
            take(action.id(), stay);
        }
    }

    private void step() {
        if (!take(turn().scene().autoAction().orElseThrow(), false)) {
            clock.pause();
        }
    }

    private boolean take(String actionId, boolean stay) {
        boolean wasFolded = !menu.isOpen();
        if (!play.take(actionId, stay)) {
            return false;
        }
        menu.afterTurn(stay);
        if (wasFolded && menu.isOpen()) {
            held.guard();
        }
        endIfOver();
        return true;
    }

    private void stopSkipping() {
        clock.pause();
        play.look(false);
        if (menu.isOpen()) {
            held.guard();
        }
        endIfOver();
    }

    private void endIfOver() {
        turn().outcome().ifPresent(outcome -> {
            GameResult result = GameResult.of(play.session(), outcome);
            held.guard();
            screens.replace(new EndScreen(screens, launcher, play, result, held));
        });
    }

    /** A mode that throws sends the player to the menu. A save that fails as the game closes is the stage's to show. */
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (HostException failure) {
            if (!screens.holds(this)) {
                throw failure;
            }
            launcher.fail(play.session(), failure);
        }
    }
}
