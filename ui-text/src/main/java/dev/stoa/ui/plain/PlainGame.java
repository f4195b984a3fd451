package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.choice.Choice;
import dev.stoa.ui.choice.History;
import dev.stoa.ui.choice.Moment;
import dev.stoa.ui.choice.Result;
import dev.stoa.ui.choice.Trail;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.text.Figures;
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
    private final Dialogue dialogue;
    private final History history = new History();
    private final Trail trail;
    private Moment moment;
    private List<Offer> offers = List.of();
    private boolean leaving;

    PlainGame(Session session, Dialogue dialogue) {
        this.session = session;
        this.dialogue = dialogue;
        this.moment = Moment.of(session);
        this.trail = new Trail(moment);
    }

    /** Plays until the game ends, which gives a result, or the player leaves. */
    Optional<Result> play() {
        dialogue.say(session.mode().title() + ", seed " + session.seed() + ". Type ? for help.");
        tell(session.recentMessages());
        look();
        while (moment.outcome().isEmpty() && !leaving) {
            dialogue.ask().ifPresentOrElse(this::answer, this::endOfInput);
        }
        return moment.outcome().map(outcome -> Result.of(session, outcome));
    }

    private void endOfInput() {
        leaving = true;
        if (session.rematch().isEmpty() && moment.runsByItself()) {
            run(Integer.MAX_VALUE);
        }
    }

    private void answer(String typed) {
        OptionalInt number = Dialogue.index(typed, offers.size());
        Optional<Action> named = moment.actionNamed(typed);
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
        int index = trail.indexOn(key);
        Optional<Page> page = moment.pageOn(key);
        Optional<Action> action = moment.actionOn(key);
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
                        .map(problem -> dialogue.confirm(Wording.unsaved(problem) + " Leave, and lose them?"))
                        .orElse(true);
            case "?", "help" -> {
                dialogue.say(session.mode().help().lines().toList());
                dialogue.say(HELP);
            }
            case "look" -> look();
            case "log" -> dialogue.say(Prose.of(history.asText()));
            case "details" ->
                offers.stream().filter(offer -> offer.detail().isPresent()).forEach(this::explain);
            case "0", "back" -> back();
            case "", "end" -> run(word.isEmpty() ? 1 : LONGEST_RUN);
            case "up", "down", "left", "right" ->
                moment.actionOn(Arrow.valueOf(word.toUpperCase(Locale.ROOT)))
                        .ifPresentOrElse(
                                action -> take(action, false), () -> dialogue.say("There is no move that way."));
            default -> explainOrRefuse(word);
        }
    }

    private void explainOrRefuse(String word) {
        OptionalInt number =
                word.startsWith("?") ? Dialogue.index(word.substring(1).strip(), offers.size()) : OptionalInt.empty();
        if (number.isPresent()) {
            explain(offers.get(number.getAsInt()));
        } else {
            dialogue.say(
                    "There is no choice '" + word + "'. Type a number from 1 to " + offers.size() + ", or ? for help.");
        }
    }

    private void explain(Offer offer) {
        show(offer.text(), offer.detail().orElse(Text.of("There is no more to say about it.")));
    }

    private void back() {
        if (trail.depth() > 0) {
            trail.back();
        }
        listOffers();
    }

    private void choose(int index) {
        trail.point(index);
        Choice choice = trail.choices().get(index);
        if (choice.refusal().isPresent()) {
            dialogue.say(Wording.refusal(choice.label(), choice.refusal().get()));
        } else if (choice.action().isPresent()) {
            take(choice.action().get(), choice.item().staysOpen());
        } else if (choice.opensSubmenu()) {
            trail.enter();
            listOffers();
        } else {
            choice.item().detail().ifPresent(detail -> show(choice.label(), detail));
        }
    }

    private void take(Action action, boolean stay) {
        if (!action.enabled()) {
            dialogue.say(Wording.refusal(action.label(), action.disabledReason().orElseThrow()));
        } else if (!action.question().map(dialogue::confirm).orElse(true)) {
            dialogue.say("Nothing was done.");
        } else if (apply(action.id())) {
            moveOn(stay);
        }
    }

    private void run(int turns) {
        if (!moment.runsByItself()) {
            listOffers();
            return;
        }
        int taken = 0;
        while (taken < turns
                && dialogue.heard()
                && Moment.autoActionOf(session).map(this::apply).orElse(false)) {
            taken++;
        }
        if (taken == LONGEST_RUN && session.outcome().isEmpty()) {
            dialogue.say("The game still goes on after " + Figures.count(taken, "turn") + ".");
        }
        moveOn(false);
    }

    private boolean apply(String actionId) {
        try {
            tell(session.apply(actionId));
            return true;
        } catch (RefusedException refused) {
            dialogue.say(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    private void moveOn(boolean stay) {
        moment = Moment.of(session);
        trail.follow(moment, stay);
        look();
    }

    private void tell(List<Message> messages) {
        history.addTurn(messages);
        messages.forEach(message -> dialogue.say(message.text()));
        session.takeNotices().forEach(notice -> dialogue.say("Notice: " + notice));
    }

    private void look() {
        show(moment.scene().title(), moment.scene().body());
        session.saveProblem().map(Wording::unsaved).ifPresent(dialogue::say);
        if (moment.outcome().isEmpty()) {
            listOffers();
        }
    }

    private void show(String title, View view) {
        dialogue.heading(title);
        dialogue.say(Prose.of(view));
    }

    private void listOffers() {
        offers = offers();
        dialogue.heading(trail.title() + ":");
        for (int i = 0; i < offers.size(); i++) {
            dialogue.say((i + 1) + ". " + offers.get(i).text());
        }
        if (trail.depth() > 0) {
            dialogue.say("0. Back");
        }
    }

    private List<Offer> offers() {
        List<Offer> all = new ArrayList<>();
        boolean top = trail.depth() == 0;
        if (top && moment.runsByItself()) {
            all.add(new Offer("Next turn (Enter)", () -> run(1)));
            all.add(new Offer("Run to the end (end)", () -> run(LONGEST_RUN)));
        }
        for (Action action : moment.actions()) {
            if (top && action.arrow().isPresent()) {
                all.add(Offer.of(Choice.of(action), () -> take(action, false)));
            }
        }
        IntStream.range(0, trail.choices().size())
                .forEach(i -> all.add(Offer.of(trail.choices().get(i), () -> choose(i))));
        for (Page page : top ? moment.scene().pages() : List.<Page>of()) {
            all.add(Offer.of(page, () -> show(page.title(), page.body())));
        }
        return all;
    }
}
