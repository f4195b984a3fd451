package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.HostException;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.choice.Choice;
import dev.stoa.ui.choice.Moment;
import dev.stoa.ui.choice.Result;
import dev.stoa.ui.choice.Trail;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.stage.Dialog;
import dev.stoa.ui.stage.Help;
import dev.stoa.ui.stage.Pager;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A game under way. It hands each key to whatever has it: the open menu, the map, the clock, a page or an action. */
final class GameScreen implements Screen {
    /** Milliseconds between two looks for notices, which come from the saving thread. */
    private static final long NOTICE_POLL = 500;

    private final Stage stage;
    private final Games games;
    private final Play play;
    private final Trail trail;
    private final MenuPane menu;
    private final Playback playback = new Playback();
    private final HeldKey held = new HeldKey();

    private Optional<Screen> unsavedQuestion = Optional.empty();
    private OptionalLong polled = OptionalLong.empty();

    GameScreen(Stage stage, Games games, Play play) {
        this.stage = stage;
        this.games = games;
        this.play = play;
        this.trail = play.trail();
        this.menu = new MenuPane(play);
    }

    /** A game may be over before it is shown. */
    void begin() {
        guarded(this::endIfOver);
    }

    @Override
    public void draw(Canvas canvas) {
        Board board = new Board(canvas, moment().scene(), play.log(), Hints.of(moment(), trail, menu, playback));
        if (menu.isOpen()) {
            board.drawWith(menu.dock(board.width()), menu.folds());
        } else if (moment().runsByItself()) {
            List<Line> strip = new ArrayList<>(List.of(playback.status()));
            strip.addAll(trail.choices().isEmpty() ? List.of() : menu.strip(board.width()));
            board.drawWith(strip);
        } else {
            board.drawWith(menu.strip(board.width()));
        }
        if (play.unsaved()) {
            Frame.remark(canvas, canvas.area().inset(1, 0), "NOT SAVED", Style.DANGER);
        }
    }

    @Override
    public void press(Key key) {
        if (playback.skipping()) {
            guarded(this::stopSkipping);
        } else if (!held.swallows(key) && !play.log().scroll(key)) {
            guarded(() -> dispatch(key));
        }
    }

    @Override
    public long due(long now) {
        long poll = polled.isPresent() ? polled.getAsLong() + NOTICE_POLL - now : 0;
        return clockRuns() ? Math.min(poll, playback.due(now)) : poll;
    }

    @Override
    public boolean tick(long now) {
        polled = OptionalLong.of(now);
        if (!clockRuns() || playback.due(now) > 0) {
            return play.takeNotices();
        }
        guarded(() -> {
            if (!playback.skipping()) {
                playback.tookTurn(now);
                step();
            } else if (!play.skipOn(() -> playback.tookTurn(now))) {
                stopSkipping();
            }
        });
        return true;
    }

    @Override
    public boolean mayQuit() {
        return unsavedQuestion.filter(stage::holds).isPresent() || !askIfUnsaved(stage::closeAll);
    }

    /** Tries once more to save. If that fails it asks whether to leave all the same, and tells that it has. */
    private boolean askIfUnsaved(Runnable leave) {
        unsavedQuestion = play.session().saveNow().map(problem -> new Dialog(
                        stage, "Not saved", Wording.unsaved(problem))
                .with('s', "Stay in the game", () -> {})
                .with('t', "Try again, and leave", () -> leaveOnceSaved(leave))
                .with('l', "Leave, and lose those turns", leave));
        unsavedQuestion.ifPresent(stage::open);
        return unsavedQuestion.isPresent();
    }

    private void leaveOnceSaved(Runnable leave) {
        if (!askIfUnsaved(leave)) {
            leave.run();
        }
    }

    private void leave() {
        if (play.session().saveName().isEmpty() && play.session().rematch().isPresent()) {
            stage.open(Dialog.question(stage, "This game is not saved. Leave it?", stage::back));
        } else {
            stage.announce("Closing");
            leaveOnceSaved(stage::back);
        }
    }

    @Override
    public void close() {
        play.session().close();
    }

    private Moment moment() {
        return play.moment();
    }

    private boolean clockRuns() {
        return moment().runsByItself() && !menu.isOpen();
    }

    private void dispatch(Key key) {
        if (key.is(Key.Type.CHARACTER) && shortcut(key.character())) {
            return;
        }
        if (key.is('?')) {
            stage.open(Help.ofGame(stage, play.session().mode(), moment().runsByItself()));
        } else if (key.is('q')) {
            leave();
        } else if (menu.isOpen()) {
            browse(key);
        } else if (key.is(Key.Type.ESCAPE)) {
            pause();
        } else if (moment().runsByItself()) {
            playback.press(key, this::step);
        } else {
            walk(key);
        }
    }

    private boolean shortcut(char key) {
        int index = trail.indexOn(key);
        Optional<Page> page = moment().pageOn(key);
        Optional<Action> action = moment().actionOn(key);
        if (index >= 0) {
            trail.point(index);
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
            case RIGHT -> trail.pointed().filter(Choice::opensSubmenu).ifPresent(submenu -> choose());
            case TAB ->
                trail.pointed()
                        .ifPresent(choice ->
                                stage.open(new Pager(stage, MenuPane.heading(choice), MenuPane.detail(choice))));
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
                moment().actionOn(Arrow.valueOf(key.type().name())).ifPresent(action -> attempt(action, false));
            case ENTER -> menu.unfold();
            default -> {}
        }
    }

    private PauseMenu pauseMenu() {
        return new PauseMenu(stage, play);
    }

    private void pause() {
        stage.open(pauseMenu().dialog(playback::skip, menu::unfold, this::leave));
    }

    private void choose() {
        trail.pointed().ifPresent(choice -> {
            if (choice.refusal().isPresent()) {
                play.log().note(Wording.refusal(choice.label(), choice.refusal().get()));
            } else if (choice.action().isPresent()) {
                attempt(choice.action().get(), choice.item().staysOpen());
            } else if (choice.opensSubmenu()) {
                menu.enter();
            } else {
                stage.open(new Pager(stage, choice.label(), MenuPane.detail(choice)));
            }
        });
    }

    private void attempt(Action action, boolean stay) {
        if (!action.enabled()) {
            play.log()
                    .note(Wording.refusal(
                            action.label(), action.disabledReason().orElseThrow()));
        } else if (action.question().isPresent()) {
            stage.open(Dialog.question(stage, action.question().get(), () -> guarded(() -> take(action.id(), stay))));
        } else {
            take(action.id(), stay);
        }
    }

    private void step() {
        if (!take(moment().scene().autoAction().orElseThrow(), false)) {
            playback.pause();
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
        playback.pause();
        play.look(false);
        if (menu.isOpen()) {
            held.guard();
        }
        endIfOver();
    }

    private void endIfOver() {
        moment().outcome().ifPresent(outcome -> {
            Result result = Result.of(play.session(), outcome);
            held.guard();
            stage.replace(new EndScreen(stage, games, play, result, held));
        });
    }

    /** A mode that throws sends the player to the menu. A save that fails as the game closes is the stage's to show. */
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (HostException failure) {
            if (!stage.holds(this)) {
                throw failure;
            }
            games.fail(play.session(), failure);
        }
    }
}
