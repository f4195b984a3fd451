package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.View;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.GamePresenter;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.text.NumberText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** One game, line by line: the scene in words, numbered choices, and the answer. */
final class PlainGame implements GamePresenter {
    /** Turns that one "run to the end" takes at the most, since a game may be endless. */
    static final int LONGEST_RUN = 10_000;

    /** With no escape codes, only blank lines can push a secret off the screen. */
    private static final int CURTAIN_LINES = 100;

    private final MatchSession session;
    private final LineConsole console;
    private final GameController controller;

    private final PlainBoard board;

    private final PlainChoices choices;
    private final PlainRoom room;
    private final PlainAnswers answers;
    private boolean leaving;

    PlainGame(MatchSession session, LineConsole console) {
        this.session = session;
        this.console = console;
        this.controller = new GameController(session, this);

        this.board = new PlainBoard(controller, console);
        this.room = new PlainRoom(controller, console, () -> leaving = true);
        this.choices = new PlainChoices(controller, console, this::showPage, () -> run(1), () -> run(LONGEST_RUN));
        this.answers = new PlainAnswers(this, session, controller, console, choices, board);
    }

    void begin() {
        console.say(session.mode().title()
                + (session.mode().has(Feature.SECRETS) || session.isShared() ? "" : ", seed " + session.seed())
                + ". Type ? for help.");
        if (session.isShared()) {
            session.onChange(console::wake);
            console.wake(); // Something may have happened before anything listened.
            room.who(controller.room().orElseThrow());
            controller
                    .turn()
                    .waitingFor()
                    .ifPresent(any -> show(
                            controller.turn().scene().title(),
                            controller.turn().scene().body()));
        }
        controller.turns().begin();
    }

    /** Plays until the game ends, which gives a result, or the player leaves. */
    Optional<GameResult> play() {
        while (controller.turn().outcome().isEmpty() && !leaving) {
            if (!waitsForABot()) {
                takeAnswerOrNews();
            } else if (console.isStillRead()) {
                controller.turns().awaitOtherSeat();
            } else {
                leaving = true;
            }
        }
        return leaving && session.outcome().isEmpty() ? Optional.empty() : controller.result();
    }

    /** What is typed meanwhile is then kept for the player's turn. A person may take days, so during that wait the input is read. */
    private boolean waitsForABot() {
        return controller.turn().inputMode() == TurnState.InputMode.WAITING
                && !(session.isShared()
                        && (session.ownSeats().isEmpty()
                                || controller.turn().waitingFor().orElseThrow().isHuman()));
    }

    private void takeAnswerOrNews() {
        if (!session.isShared() || console.awaitAnswer()) {
            console.ask()
                    .ifPresentOrElse(
                            typed -> {
                                if (!room.take(typed)) {
                                    answers.answer(typed);
                                }
                            },
                            this::endOfInput);
        } else {
            controller.turns().refresh();
        }
    }

    /** Takes back the move that ended the game, after which {@link #play} goes on. */
    void undo() {
        controller.turns().undo();
    }

    /** Waits for the game to be saved. If that fails, it asks whether to leave all the same. */
    boolean mayLeave() {
        return session.saveNow()
                .map(problem ->
                        console.confirm(SharedText.unsaved(problem) + " Leave, and lose them?") || console.over())
                .orElse(true);
    }

    void leaveOnceSaved() {
        leaving = mayLeave();
    }

    private void endOfInput() {
        leaving = true;
        if (session.isRecording() && controller.turn().runsByItself()) {
            run(Integer.MAX_VALUE);
        }
    }

    void run(int turns) {
        if (!controller.turn().runsByItself()) {
            choices.list();
            return;
        }
        if (controller.turns().run(turns, console::isStillRead) && turns == LONGEST_RUN) {
            console.say("The game still goes on after " + NumberText.count(turns, "turn") + ".");
        }
        controller.turns().showLatest();
    }

    @Override
    public void showMessages(List<Message> messages) {
        messages.forEach(message -> console.say(message.text()));
    }

    @Override
    public void showRefusal(String reason) {
        console.say(reason);
    }

    @Override
    public void showStopped(String reason) {
        console.say(reason);
    }

    @Override
    public void showNotice(String notice) {
        console.say("Notice: " + notice);
    }

    @Override
    public void showPage(Page page) {
        show(page.title(), page.body());
    }

    @Override
    public void showDetail(MenuChoice choice) {
        choice.item().detail().ifPresent(detail -> show(choice.label(), detail));
    }

    @Override
    public void showSubmenu() {
        choices.list();
    }

    @Override
    public void showChoices() {
        choices.list();
    }

    @Override
    public void showTurn(boolean stayInMenu) {
        if (session.isShared()) {
            room.afterTurn();
        }
        if (controller.turn().inputMode() != TurnState.InputMode.WAITING) {
            look();
        }
    }

    @Override
    public void showRemark(String remark) {
        console.say(remark);
    }

    @Override
    public void showOrigin() {
        board.listCells();
    }

    @Override
    public void chooseAmong(String title, List<Action> actions, Consumer<Action> chosen) {
        console.heading(title + ":");
        console.choose(actions.stream().map(Action::label).toList(), "Back")
                .ifPresent(index -> chosen.accept(actions.get(index)));
    }

    @Override
    public void askForText(Action action) {
        Optional<String> prompt = Optional.of(action.input().orElseThrow().prompt() + " (An empty line goes back.)");
        while (prompt.isPresent()) {
            console.say(prompt.get());
            prompt = console.ask().filter(text -> !text.isEmpty()).flatMap(text -> controller.submit(action, text));
        }
    }

    @Override
    public void showCurtain(Seat next, List<Message> news, Runnable lift) {
        console.say(Collections.nCopies(CURTAIN_LINES, ""));
        showMessages(news);
        console.say(SharedText.handOver(next));
        while (console.ask().filter(line -> !Set.of("q", "quit").contains(line)).isEmpty()) {
            if (mayLeave()) {
                leaving = true;
                return;
            }
            console.say(SharedText.handOver(next));
        }
        lift.run();
    }

    @Override
    public void confirm(String question, Runnable ifYes) {
        if (console.confirm(question)) {
            ifYes.run();
        } else {
            console.say("Nothing was done.");
        }
    }

    void look() {
        TurnState turn = controller.turn();
        show(turn.scene().title(), turn.scene().body());
        session.saveProblem().map(SharedText::unsaved).ifPresent(console::say);
        if (turn.outcome().isEmpty()) {
            choices.list();
        }
    }

    void show(String title, View view) {
        console.heading(title);
        console.say(SceneText.of(view));
    }
}
