package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.MessageHistory;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One game, line by line: the scene in words, numbered choices, and the answer. */
final class PlainGame {
    /** Turns that one "run to the end" takes at the most, since a game may be endless. */
    private static final int LONGEST_RUN = 10_000;

    private static final List<String> HELP = List.of(
            "Type the number of a choice, the letter after it, or an action's id, and press Enter.",
            "? 2: the details of choice 2. details: those of every choice.",
            "0 or back: leave a submenu. look: the scene again. log: the latest messages.",
            "up, down, left, right: move, where the game has moves.",
            "In a game that runs by itself, an empty line takes a turn and end runs to the end.",
            "quit: save and leave. So does the end of input.");

    private final Session session;
    private final LineConsole console;
    private final MessageHistory history = new MessageHistory();
    private final MenuNavigator navigator;
    private TurnState turn;
    private List<NumberedChoice> offers = List.of();
    private boolean leaving;

    PlainGame(Session session, LineConsole console) {
        this.session = session;
        this.console = console;
        this.turn = TurnState.of(session);
        this.navigator = new MenuNavigator(turn);
    }

    /** Plays until the game ends, which gives a result, or the player leaves. */
    Optional<GameResult> play() {
        console.say(session.mode().title() + ", seed " + session.seed() + ". Type ? for help.");
        tell(session.recentMessages());
        look();
        while (turn.outcome().isEmpty() && !leaving) {
            console.ask().ifPresentOrElse(this::answer, this::endOfInput);
        }
        return turn.outcome().map(outcome -> GameResult.of(session, outcome));
    }

    private void endOfInput() {
        leaving = true;
        if (session.rematch().isEmpty() && turn.runsByItself()) {
            run(Integer.MAX_VALUE);
        }
    }

    private void answer(String typed) {
        OptionalInt number = LineConsole.index(typed, offers.size());
        Optional<Action> named = turn.actionNamed(typed);
        if (number.isPresent()) {
            offers.get(number.getAsInt()).choose().run();
        } else if (named.isPresent()) {
            take(named.get(), false);
        } else if (typed.length() != 1 || !shortcut(typed.charAt(0))) {
            command(typed.toLowerCase(Locale.ROOT));
        }
    }

    /** Digits are the numbers of choices here, so only letters are shortcuts. */
    private boolean shortcut(char key) {
        if (!Character.isLetter(key)) {
            return false;
        }
        int index = navigator.indexOn(key);
        Optional<Page> page = turn.pageOn(key);
        Optional<Action> action = turn.actionOn(key);
        if (index >= 0) {
            choose(index);
        } else if (page.isPresent()) {
            show(page.get().title(), page.get().body());
        } else {
            action.ifPresent(found -> take(found, false));
        }
        return index >= 0 || page.isPresent() || action.isPresent();
    }

    private void command(String word) {
        switch (word) {
            case "q", "quit" ->
                leaving = session.saveNow()
                        .map(problem -> console.confirm(SharedText.unsaved(problem) + " Leave, and lose them?"))
                        .orElse(true);
            case "?", "help" -> {
                console.say(session.mode().help().lines().toList());
                console.say(HELP);
            }
            case "look" -> look();
            case "log" -> console.say(ViewText.of(history.asText()));
            case "details" ->
                offers.stream().filter(offer -> offer.detail().isPresent()).forEach(this::explain);
            case "0", "back" -> back();
            case "", "end" -> run(word.isEmpty() ? 1 : LONGEST_RUN);
            case "up", "down", "left", "right" ->
                turn.actionOn(Arrow.valueOf(word.toUpperCase(Locale.ROOT)))
                        .ifPresentOrElse(
                                action -> take(action, false), () -> console.say("There is no move that way."));
            default -> explainOrRefuse(word);
        }
    }

    private void explainOrRefuse(String word) {
        OptionalInt number = word.startsWith("?")
                ? LineConsole.index(word.substring(1).strip(), offers.size())
                : OptionalInt.empty();
        if (number.isPresent()) {
            explain(offers.get(number.getAsInt()));
        } else {
            console.say(
                    "There is no choice '" + word + "'. Type a number from 1 to " + offers.size() + ", or ? for help.");
        }
    }

    private void explain(NumberedChoice offer) {
        show(offer.text(), offer.detail().orElse(Text.of("There is no more to say about it.")));
    }

    private void back() {
        if (navigator.depth() > 0) {
            navigator.back();
        }
        listOffers();
    }

    private void choose(int index) {
        navigator.point(index);
        MenuChoice choice = navigator.choices().get(index);
        if (choice.refusal().isPresent()) {
            console.say(SharedText.refusal(choice.label(), choice.refusal().get()));
        } else if (choice.action().isPresent()) {
            take(choice.action().get(), choice.item().staysOpen());
        } else if (choice.opensSubmenu()) {
            navigator.enter();
            listOffers();
        } else {
            choice.item().detail().ifPresent(detail -> show(choice.label(), detail));
        }
    }

    private void take(Action action, boolean stay) {
        if (!action.enabled()) {
            console.say(
                    SharedText.refusal(action.label(), action.disabledReason().orElseThrow()));
        } else if (!action.question().map(console::confirm).orElse(true)) {
            console.say("Nothing was done.");
        } else if (apply(action.id())) {
            moveOn(stay);
        }
    }

    private void run(int turns) {
        if (!turn.runsByItself()) {
            listOffers();
            return;
        }
        int taken = 0;
        while (taken < turns
                && console.heard()
                && TurnState.autoActionOf(session).map(this::apply).orElse(false)) {
            taken++;
        }
        if (taken == LONGEST_RUN && session.outcome().isEmpty()) {
            console.say("The game still goes on after " + NumberText.count(taken, "turn") + ".");
        }
        moveOn(false);
    }

    private boolean apply(String actionId) {
        try {
            tell(session.apply(actionId));
            return true;
        } catch (RefusedException refused) {
            console.say(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    private void moveOn(boolean stay) {
        turn = TurnState.of(session);
        navigator.follow(turn, stay);
        look();
    }

    private void tell(List<Message> messages) {
        history.addTurn(messages);
        messages.forEach(message -> console.say(message.text()));
        session.takeNotices().forEach(notice -> console.say("Notice: " + notice));
    }

    private void look() {
        show(turn.scene().title(), turn.scene().body());
        session.saveProblem().map(SharedText::unsaved).ifPresent(console::say);
        if (turn.outcome().isEmpty()) {
            listOffers();
        }
    }

    private void show(String title, View view) {
        console.heading(title);
        console.say(ViewText.of(view));
    }

    private void listOffers() {
        offers = offers();
        console.heading(navigator.title() + ":");
        for (int i = 0; i < offers.size(); i++) {
            console.say((i + 1) + ". " + offers.get(i).text());
        }
        if (navigator.depth() > 0) {
            console.say("0. Back");
        }
    }

    private List<NumberedChoice> offers() {
        List<NumberedChoice> all = new ArrayList<>();
        boolean top = navigator.depth() == 0;
        if (top && turn.runsByItself()) {
            all.add(new NumberedChoice("Next turn (Enter)", () -> run(1)));
            all.add(new NumberedChoice("Run to the end (end)", () -> run(LONGEST_RUN)));
        }
        for (Action action : turn.actions()) {
            if (top && action.arrow().isPresent()) {
                all.add(NumberedChoice.of(MenuChoice.of(action), () -> take(action, false)));
            }
        }
        IntStream.range(0, navigator.choices().size())
                .forEach(i -> all.add(NumberedChoice.of(navigator.choices().get(i), () -> choose(i))));
        for (Page page : top ? turn.scene().pages() : List.<Page>of()) {
            all.add(NumberedChoice.of(page, () -> show(page.title(), page.body())));
        }
        return all;
    }
}
