package example.hearts;

import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cards of one trick. Immutable.
 *
 * @param leader the seat that plays first
 * @param cards in the order in which they were played
 */
record Trick(
        @Range(min = 0, max = 3) int leader,
        @Range(min = 0, max = Deck.SIZE - 1) @Size(max = 4) List<Integer> cards) {
    static Trick ledBy(int seat) {
        return new Trick(seat, List.of());
    }

    Trick with(int card) {
        return new Trick(leader, Stream.concat(cards.stream(), Stream.of(card)).toList());
    }

    int seatOf(int place) {
        return (leader + place) % Hearts.SEATS.size();
    }

    boolean isComplete() {
        return cards.size() == Hearts.SEATS.size();
    }

    int suit() {
        return Deck.suit(cards.get(0));
    }

    /** The highest card so far of the suit that was led. */
    int best() {
        return Collections.max(Deck.list(Deck.setOf(cards) & Deck.wholeSuit(suit())));
    }

    int winner() {
        return seatOf(cards.indexOf(best()));
    }
}
