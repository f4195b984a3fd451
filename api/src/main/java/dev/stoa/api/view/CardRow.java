package dev.stoa.api.view;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cards side by side, such as a hand, a trick or some piles. The front end draws them as large as there is room for, adds the cursor and the
 * marks of the cards on which actions stand, and puts them into words. A scene may have several rows, and a {@link Board} too.
 *
 * @since 1.2
 */
public final class CardRow implements View {
    private final List<Card> cards;

    private CardRow(List<Card> cards) {
        this.cards = List.copyOf(cards);
        Set<String> ids = new HashSet<>();
        for (Card card : cards) {
            if (!card.id().isEmpty() && !ids.add(card.id())) {
                throw new IllegalArgumentException("Two cards of a row have the id '" + card.id() + "'.");
            }
        }
    }

    /**
     * Lays cards side by side.
     *
     * @param cards from the left; no two may have the same id, unless it is empty
     * @return the row
     */
    public static CardRow of(List<Card> cards) {
        return new CardRow(cards);
    }

    /** {@return the cards, from the left} */
    public List<Card> cards() {
        return cards;
    }

    /** {@return the cards in words, on one line} */
    public String description() {
        List<String> words = new ArrayList<>();
        int backs = 0;
        for (Card card : cards) {
            if (card.equals(Card.FACE_DOWN)) {
                backs++;
            } else {
                words.add(inWords(card));
            }
        }
        if (backs > 0) {
            words.add(backs + (backs == 1 ? " card" : " cards") + " face down");
        }
        return words.isEmpty() ? "No cards" : String.join(", ", words);
    }

    private static String inWords(Card card) {
        String name = card.name().isEmpty() ? card.face().text() : card.name();
        String what = card.faceUp() ? (name.isEmpty() ? "no card" : name) : (name + " face down").strip();
        return card.caption().isEmpty() ? what : what + " (" + card.caption() + ")";
    }

    @Override
    public Kind kind() {
        return Kind.CARD_ROW;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CardRow that && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return cards.hashCode();
    }
}
