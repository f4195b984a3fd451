package example.hearts;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Size;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A game: one deal after another, until somebody has the points that end it. */
final class Hearts implements Game {
    static final List<String> SEATS = List.of("south", "west", "north", "east");

    final int limit;
    final int[] scores;
    Deal deal;

    private final Dice dice;

    record Saved(@Size(min = 4, max = 4) int[] scores, Deal.Saved deal) {}

    Hearts(int limit, int[] scores, Deal deal, Dice dice) {
        this.limit = limit;
        this.scores = scores;
        this.deal = deal;
        this.dice = dice;
    }

    static String name(int seat) {
        return Character.toUpperCase(SEATS.get(seat).charAt(0))
                + SEATS.get(seat).substring(1);
    }

    @Override
    public int seatToMove() {
        return deal.seatToMove();
    }

    @Override
    public List<Action> actions() {
        List<Integer> hand = Deck.list(deal.hands[seatToMove()]);
        if (deal.isPassing()) {
            List<Action> cards = hand.stream()
                    .map(card -> Action.of(Deck.id(card), Deck.name(card)).on(Deck.id(card)))
                    .toList();
            return List.of(Action.of("pass", "Pass to " + name(deal.receiverOf(seatToMove())))
                    .choosing(cards, Deal.PASSED, Deal.PASSED));
        }
        return hand.stream().map(this::playing).toList();
    }

    private Action playing(int card) {
        Action play = Action.of("play:" + Deck.id(card), "Play the " + Deck.name(card))
                .on(Deck.id(card));
        return deal.refusal(card).map(play::disabled).orElse(play);
    }

    @Override
    public void apply(String actionId, Log log) {
        Action action = Action.require(actions(), actionId);
        if (deal.isPassing()) {
            pass(Deck.setOf(action.chosen().stream().map(Deck::withId).toList()), log);
        } else {
            play(Deck.withId(action.cards().get(0)), log);
        }
    }

    private void pass(long cards, Log log) {
        int seat = seatToMove();
        log.say(Style.MUTED, () -> name(seat) + " passes three cards to " + name(deal.receiverOf(seat)) + ".");
        deal.pass(cards);
        if (!deal.isPassing()) {
            IntStream.range(0, SEATS.size()).forEach(each -> log.to(each)
                    .say(
                            Style.INFO,
                            () -> "From " + name(deal.giverTo(each)) + " you get: "
                                    + Deck.names(deal.passed[deal.giverTo(each)]) + "."));
        }
    }

    private void play(int card, Log log) {
        int seat = seatToMove();
        log.say(() ->
                name(seat) + (deal.trick.cards().isEmpty() ? " leads the " : " plays the ") + Deck.name(card) + ".");
        deal.play(card);
        if (deal.trick.cards().isEmpty()) {
            int points = Deck.points(Deck.setOf(deal.lastTrick.cards()));
            log.say(
                    points == 0 ? Style.MUTED : Style.WARNING,
                    () -> name(deal.lastTrick.winner()) + " takes the trick"
                            + (points == 0 ? "." : points == 1 ? ", and 1 point." : ", and " + points + " points."));
        }
        if (deal.isOver()) {
            score(log);
        }
    }

    private void score(Log log) {
        Arrays.setAll(scores, seat -> scores[seat] + deal.score(seat));
        deal.moonShooter()
                .ifPresent(seat ->
                        log.say(Style.SPECIAL, () -> name(seat) + " shoots the moon! The others get 26 points each."));
        log.say(
                Style.STRONG,
                () -> "After deal " + (deal.number + 1) + ": "
                        + IntStream.range(0, SEATS.size())
                                .mapToObj(seat -> name(seat) + " " + scores[seat])
                                .collect(Collectors.joining(", "))
                        + ".");
        if (outcome().isEmpty()) {
            log.announce(this::view);
            deal = Deal.shuffled(deal.number + 1, dice);
        }
    }

    @Override
    public Scene view() {
        return new HeartsView(this).table();
    }

    @Override
    public Scene view(int seat) {
        return new HeartsView(this).tableWithHandOf(seat);
    }

    @Override
    public Optional<Outcome> outcome() {
        if (IntStream.of(scores).allMatch(score -> score < limit)) {
            return Optional.empty();
        }
        int fewest = IntStream.of(scores).min().orElseThrow();
        List<Integer> best = IntStream.range(0, SEATS.size())
                .filter(seat -> scores[seat] == fewest)
                .boxed()
                .toList();
        String names = best.stream().map(Hearts::name).collect(Collectors.joining(" and "));
        Outcome outcome = best.size() == 1
                ? Outcome.of(SEATS.get(best.get(0)), names + " wins, on a score of " + fewest + ".")
                : Outcome.of("draw", names + " draw, on a score of " + fewest + ".");
        return Optional.of(outcome.withPayoffs(
                IntStream.of(scores).mapToLong(score -> -score).toArray()));
    }

    @Override
    public void measure(Metrics metrics) {
        metrics.put("deals", deal.number + 1);
        IntStream.range(0, SEATS.size()).forEach(seat -> metrics.put(SEATS.get(seat), scores[seat]));
    }

    @Override
    public Optional<Observation> observation(int seat) {
        return Optional.of(new Observation(
                seat,
                ids(deal.hands[seat]),
                ids(deal.passed[seat]),
                deal.trick.leader(),
                deal.trick.cards().stream().map(Deck::id).toList(),
                LongStream.of(deal.taken).mapToObj(Hearts::ids).toList(),
                IntStream.of(scores).boxed().toList()));
    }

    private static List<String> ids(long cards) {
        return Deck.list(cards).stream().map(Deck::id).toList();
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(1, new Saved(scores, deal.save()));
    }
}
