package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Text;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.TurnState;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out what a line that is typed in a game means: a choice, an action, a cell, a shortcut or a command. */
record PlainAnswers(
        PlainGame game,
        MatchSession session,
        GameController controller,
        LineConsole console,
        PlainChoices choices,
        PlainBoard board) {
    void answer(String typed) {
        if (controller.turn().inputMode() == TurnState.InputMode.WAITING
                && !typed.matches("(?i)q|quit|\\?|help|look|log|:?undo")) {
            if (!isLetter(typed) || !controller.pressShortcut(typed.charAt(0))) {
                controller.turn().waitingText().ifPresent(console::say);
            }
            return;
        }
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
            case "q", "quit" -> game.leaveOnceSaved();
            case "?", "help" -> PlainHelp.print(session, console);
            case "look" -> game.look();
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
            case "" -> game.run(1);
            case "end" -> textOr(typed, () -> game.run(PlainGame.LONGEST_RUN));
            case ">" ->
                textOr(
                        typed,
                        controller.turns().canWaitToTheEnd()
                                ? controller.turns()::waitToTheEnd
                                : () -> explainOrRefuse(typed));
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
        game.show(offer.text(), offer.detail().orElse(Text.of("There is no more to say about it.")));
    }

    private void back() {
        if (controller.navigator().depth() > 0) {
            controller.cursor().cancel();
            controller.navigator().back();
        } else if (!controller.cursor().cancel() && controller.parts().goBack()) {
            return; // It has shown the choices.
        }
        choices.list();
    }
}
