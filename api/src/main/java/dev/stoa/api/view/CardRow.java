package dev.stoa.api.view;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Cards side by side, such as a hand, a trick or some piles. The front end draws them as large as there is room for, adds the cursor and the
 * marks of the cards on which actions stand, and puts them into words. A scene may have several rows, and a {@link Board} too.
 *
 * @param cards from the left; no two may have the same id, unless it is empty
 * @since 1.2
 */
public record CardRow(List<Card> cards) implements View {
    /**
     * Copies the list, and checks the ids.
     *
     * @param cards from the left; no two may have the same id, unless it is empty
     */
    public CardRow {
        cards = List.copyOf(cards);
        Set<String> ids = new HashSet<>();
        for (Card card : cards) {
            if (!card.id().isEmpty() && !ids.add(card.id())) {
                throw new IllegalArgumentException("Two cards of a row have the id '" + card.id() + "'.");
            }
        }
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
        return Kind.CARDS;
    }
}
