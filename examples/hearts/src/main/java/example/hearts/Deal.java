package example.hearts;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One deal: the passing, and thirteen tricks. Each array has an element for each seat, and sets of cards are as in {@link Deck}. */
final class Deal {
    static final int PASSED = 3;
    static final int ALL_POINTS = 26;

    private static final int SEATS = 4;

    /** Cards go left, right and across, and in every fourth deal they stay. Each is how many seats onward. */
    private static final List<Integer> DIRECTIONS = List.of(1, 3, 2, 0);

    final int number;
    final long[] hands;

    /** What each seat has chosen to pass. It leaves the hand at once, and arrives when all have chosen. */
    final long[] passed;

    /** The cards of the tricks that each seat has won. */
    final long[] taken;

    /** The cards that each seat has shown that it lacks, by not following suit. */
    final long[] lacks;

    /** How many seats have chosen what to pass. */
    int passes;

    Trick trick;
    Trick lastTrick;

    /** A deal in a snapshot. */
    record Saved(
            @Range(min = 0) int number,
            @Size(min = SEATS, max = SEATS) long[] hands,
            @Size(min = SEATS, max = SEATS) long[] passed,
            @Size(min = SEATS, max = SEATS) long[] taken,
            @Size(min = SEATS, max = SEATS) long[] lacks,
            @Range(min = 0, max = SEATS) int passes,
            Trick trick,
            Trick lastTrick) {}

    Deal(Saved saved) {
        number = saved.number();
        hands = saved.hands().clone();
        passed = saved.passed().clone();
        taken = saved.taken().clone();
        lacks = saved.lacks().clone();
        passes = saved.passes();
        trick = saved.trick();
        lastTrick = saved.lastTrick();
    }

    /** Takes the deal's number, from 0. */
    static Deal shuffled(int number, Dice dice) {
        List<Integer> deck = dice.shuffled(Deck.list(Deck.ALL));
        long[] hands = new long[SEATS];
        Arrays.setAll(hands, seat -> Deck.setOf(deck.subList(seat * Deck.RANKS, (seat + 1) * Deck.RANKS)));
        Deal deal = new Deal(new Saved(
                number, hands, new long[SEATS], new long[SEATS], new long[SEATS], 0, Trick.ledBy(0), Trick.ledBy(0)));
        if (deal.direction() == 0) {
            deal.beginPlay();
        }
        return deal;
    }

    Saved save() {
        return new Saved(number, hands, passed, taken, lacks, passes, trick, lastTrick);
    }

    private int direction() {
        return DIRECTIONS.get(number % DIRECTIONS.size());
    }

    int receiverOf(int seat) {
        return (seat + direction()) % SEATS;
    }

    int giverTo(int seat) {
        return (seat + SEATS - direction()) % SEATS;
    }

    boolean isPassing() {
        return passes < SEATS;
    }

    int seatToMove() {
        return isPassing() ? passes : trick.seatOf(trick.cards().size());
    }

    void pass(long cards) {
        hands[passes] &= ~cards;
        passed[passes++] = cards;
        if (!isPassing()) {
            Arrays.setAll(hands, seat -> hands[seat] | passed[giverTo(seat)]);
            beginPlay();
        }
    }

    private void beginPlay() {
        passes = SEATS;
        trick = Trick.ledBy(IntStream.range(0, SEATS)
                .filter(seat -> Deck.has(hands[seat], Deck.TWO_OF_CLUBS))
                .findFirst()
                .orElseThrow());
    }

    /** All the cards that have been played, those of the open trick included. */
    long played() {
        return LongStream.of(taken).sum() | Deck.setOf(trick.cards());
    }

    boolean isFirstTrick() {
        return lastTrick.cards().isEmpty();
    }

    boolean areHeartsBroken() {
        return (played() & Deck.HEARTS) != 0;
    }

    /** Why the seat to move may not play a card of its hand, if it may not. */
    Optional<String> refusal(int card) {
        long hand = hands[seatToMove()];
        if (trick.cards().isEmpty() && isFirstTrick()) {
            return because(card != Deck.TWO_OF_CLUBS, "the two of clubs leads");
        }
        if (trick.cards().isEmpty()) {
            return because(
                    Deck.has(Deck.HEARTS, card) && !areHeartsBroken() && (hand & ~Deck.HEARTS) != 0,
                    "no heart has been played yet");
        }
        if ((hand & Deck.wholeSuit(trick.suit())) != 0) {
            return because(Deck.suit(card) != trick.suit(), "you must follow " + Deck.SUITS.get(trick.suit()));
        }
        return because(
                isFirstTrick() && Deck.has(Deck.WITH_POINTS, card) && (hand & ~Deck.WITH_POINTS) != 0,
                "no points on the first trick");
    }

    private static Optional<String> because(boolean refused, String reason) {
        return refused ? Optional.of(reason) : Optional.empty();
    }

    /** The fourth card completes the trick, which becomes the {@link #lastTrick}. */
    void play(int card) {
        int seat = seatToMove();
        hands[seat] &= ~Deck.only(card);
        trick = trick.with(card);
        if (Deck.suit(card) != trick.suit()) {
            lacks[seat] |= Deck.wholeSuit(trick.suit());
        }
        if (trick.isComplete()) {
            taken[trick.winner()] |= Deck.setOf(trick.cards());
            lastTrick = trick;
            trick = Trick.ledBy(trick.winner());
        }
    }

    boolean isOver() {
        return played() == Deck.ALL;
    }

    /** The seat that has taken every point, if one has. */
    OptionalInt moonShooter() {
        return IntStream.range(0, SEATS)
                .filter(seat -> Deck.points(taken[seat]) == ALL_POINTS)
                .findFirst();
    }

    /** What a seat scores for the deal. Whoever shoots the moon gets none, and the others all of them. */
    int score(int seat) {
        return moonShooter().isPresent() ? ALL_POINTS - Deck.points(taken[seat]) : Deck.points(taken[seat]);
    }
}
