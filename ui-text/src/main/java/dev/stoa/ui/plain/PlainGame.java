package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.GamePresenter;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.text.NumberText;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One game, line by line: the scene in words, numbered choices, and the answer. */
final class PlainGame implements GamePresenter {
    /** Turns that one "run to the end" takes at the most, since a game may be endless. */
    private static final int LONGEST_RUN = 10_000;

    /** With no escape codes, only blank lines can push a secret off the screen. */
    private static final int CURTAIN_LINES = 100;

    private static final List<String> HELP = List.of(
            "Type the number of a choice, the letter after it, or an action's id, and press Enter.",
            "? 2: the details of choice 2. details: those of every choice.",
            "0 or back: leave a submenu. look: the scene again. log: the latest messages.",
            "up, down, left, right, and diagonals such as up-left: move, where the game has moves.",
            "In a game that runs by itself, an empty line takes a turn and end runs to the end.",
            "On a board, type a cell such as d3, or two for a move. ID:TEXT gives an action its text.",
            "For a card, type its short name or its full one. To choose several things, type them on one line.",
            "undo and hint, where the game has them.",
            "quit: save and leave. So does the end of input.");

    private final MatchSession session;
    private final LineConsole console;
    private final GameController controller;
    private final MenuNavigator navigator;
    private final PlainBoard board;

    private final PlainChoices choices;
    private boolean leaving;

    PlainGame(MatchSession session, LineConsole console) {
        this.session = session;
        this.console = console;
        this.controller = new GameController(session, this);
        this.navigator = controller.navigator();
        this.board = new PlainBoard(controller, console);
        this.choices = new PlainChoices(controller, console, this::showPage, () -> run(1), () -> run(LONGEST_RUN));
    }

    void begin() {
        console.say(session.mode().title() + (session.mode().has(Feature.SECRETS) ? "" : ", seed " + session.seed())
                + ". Type ? for help.");
        controller.turns().begin();
    }

    /** Plays until the game ends, which gives a result, or the player leaves. */
    Optional<GameResult> play() {
        while (controller.turn().outcome().isEmpty() && !leaving) {
            if (controller.turn().inputMode() != TurnState.InputMode.WAITING) {
                console.ask().ifPresentOrElse(this::answer, this::endOfInput);
            } else if (console.isStillRead()) {
                controller.turns().awaitOtherSeat();
            } else {
                leaving = true;
            }
        }
        return leaving && session.outcome().isEmpty() ? Optional.empty() : controller.result();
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

    private void endOfInput() {
        leaving = true;
        if (session.isRecording() && controller.turn().runsByItself()) {
            run(Integer.MAX_VALUE);
        }
    }

    private void answer(String typed) {
        Optional<NumberedChoice> number = choices.numbered(typed);
        TurnState whole = controller.turns().turn();
        Optional<Action> named = whole.actionNamed(typed);
        Optional<Action> withText = whole.actionTaking(typed);
        if (withText.isEmpty() && new PlainSelection(controller, console).take(typed, choices::list)) {
            return;
        }
        if (number.isPresent()) {
            number.get().choose().run();
        } else if (named.isPresent()) {
            controller.attempt(named.get());
        } else if (withText.isPresent()) {
            submit(withText.get(), typed.substring(withText.get().idWith("").length()));
        } else if (!board.pick(typed) && (!isLetter(typed) || !controller.pressShortcut(typed.charAt(0)))) {
            command(typed);
        }
    }

    private void submit(Action action, String text) {
        if (action.question()
                .filter(question -> action.enabled())
                .map(console::confirm)
                .orElse(true)) {
            controller.submit(action, text).ifPresent(console::say);
        }
    }

    /** Digits are the numbers of choices here, so only letters are shortcuts. */
    private static boolean isLetter(String typed) {
        return typed.length() == 1 && Character.isLetter(typed.charAt(0));
    }

    private void command(String typed) {
        String word = typed.toLowerCase(Locale.ROOT);
        switch (word) {
            case "q", "quit" -> leaving = mayLeave();
            case "?", "help" -> {
                console.say(session.mode().help().lines().toList());
                console.say(HELP);
            }
            case "look" -> look();
            case "log" -> console.say(SceneText.of(controller.turns().history().asText()));
            case "details" -> {
                choices.listed().stream()
                        .filter(offer -> offer.detail().isPresent())
                        .forEach(this::explain);
                if (board.isInUse()) {
                    board.explainCells();
                }
            }
            case "undo", ":undo" -> controller.turns().undo();
            case "hint", ":hint" -> {
                controller.hints().ask(Session.UNTIL_DONE);
                afterHint();
            }
            case "0", "back" -> back();
            case "" -> run(1);
            case "end" -> textOr(typed, () -> run(LONGEST_RUN));
            case "up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right" -> {
                if (!controller.pressArrows(
                        Stream.of(word.toUpperCase(Locale.ROOT).split("-"))
                                .map(Arrow::valueOf)
                                .toList())) {
                    textOr(typed, () -> console.say("There is no move that way."));
                }
            }
            default -> explainOrRefuse(typed);
        }
    }

    private void explainOrRefuse(String word) {
        Optional<NumberedChoice> number =
                word.startsWith("?") ? choices.numbered(word.substring(1).strip()) : Optional.empty();
        number.ifPresentOrElse(
                this::explain,
                () -> textOr(
                        word,
                        () -> console.say("There is no choice '" + word.toLowerCase(Locale.ROOT) + "'. Type "
                                + (board.isInUse()
                                        ? board.wanted()
                                        : "a number from 1 to "
                                                + choices.listed().size()) + ", or ? for help.")));
    }

    /** A line that is no command here answers the prompt, if there is one. */
    private void textOr(String line, Runnable otherwise) {
        controller.turn().typedByDefault().ifPresentOrElse(action -> submit(action, line), otherwise);
    }

    /** A hint moves the cursors, which nobody sees here: a move must not stay half made, nor the numbers change unsaid. */
    private void afterHint() {
        controller.cursor().cancel();
        if (!choices.listed().isEmpty() && controller.turn().part().isEmpty()) {
            choices.list();
        }
    }

    private void explain(NumberedChoice offer) {
        show(offer.text(), offer.detail().orElse(Text.of("There is no more to say about it.")));
    }

    private void back() {
        if (navigator.depth() > 0) {
            controller.cursor().cancel();
            navigator.back();
        } else if (!controller.cursor().cancel() && controller.parts().goBack()) {
            return; // It has shown the choices.
        }
        choices.list();
    }

    private void run(int turns) {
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

    private void look() {
        TurnState turn = controller.turn();
        show(turn.scene().title(), turn.scene().body());
        session.saveProblem().map(SharedText::unsaved).ifPresent(console::say);
        if (turn.outcome().isEmpty()) {
            choices.list();
        }
    }

    private void show(String title, View view) {
        console.heading(title);
        console.say(SceneText.of(view));
    }
}
