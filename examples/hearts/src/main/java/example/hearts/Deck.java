package example.hearts;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** The 52 cards. A card is a number, by suit and then from the two up, and a set of cards is a {@code long} with a bit for each. */
final class Deck {
    static final int SIZE = 52;
    static final int RANKS = 13;

    /** In the order of a sorted hand, in which the colours alternate. */
    static final List<String> SUITS = List.of("clubs", "diamonds", "spades", "hearts");

    static final int TWO_OF_CLUBS = 0;
    static final int QUEEN_OF_SPADES = 2 * RANKS + 10;
    static final long ALL = (1L << SIZE) - 1;
    static final long SPADES = wholeSuit(2);
    static final long HEARTS = wholeSuit(3);
    static final long WITH_POINTS = HEARTS | only(QUEEN_OF_SPADES);

    private static final List<String> RANK_NAMES =
            List.of("two three four five six seven eight nine ten jack queen king ace".split(" "));
    private static final List<String> RANK_FACES = List.of("2 3 4 5 6 7 8 9 10 J Q K A".split(" "));

    private Deck() {}

    static int suit(int card) {
        return card / RANKS;
    }

    static int rank(int card) {
        return card % RANKS;
    }

    static long only(int card) {
        return 1L << card;
    }

    static long wholeSuit(int suit) {
        return ((1L << RANKS) - 1) << (suit * RANKS);
    }

    static boolean has(long cards, int card) {
        return (cards & only(card)) != 0;
    }

    static List<Integer> list(long cards) {
        return BitSet.valueOf(new long[] {cards}).stream().boxed().toList();
    }

    static long setOf(List<Integer> cards) {
        return cards.stream().mapToLong(Deck::only).sum();
    }

    static int points(long cards) {
        return Long.bitCount(cards & HEARTS) + (has(cards, QUEEN_OF_SPADES) ? 13 : 0);
    }

    /** Such as {@code qs}, or {@code th} for the ten of hearts. */
    static String id(int card) {
        return "" + "23456789tjqka".charAt(rank(card)) + "cdsh".charAt(suit(card));
    }

    static int withId(String id) {
        return "cdsh".indexOf(id.charAt(1)) * RANKS + "23456789tjqka".indexOf(id.charAt(0));
    }

    static String face(int card) {
        return RANK_FACES.get(rank(card)) + "♣♦♠♥".charAt(suit(card));
    }

    static String name(int card) {
        return RANK_NAMES.get(rank(card)) + " of " + SUITS.get(suit(card));
    }

    static String names(long cards) {
        return list(cards).stream().map(Deck::name).collect(Collectors.joining(", "));
    }
}
