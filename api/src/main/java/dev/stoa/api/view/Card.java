package dev.stoa.api.view;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A card in a {@link CardRow}, or a place for one. Immutable.
 *
 * @since 1.2
 */
public final class Card {
    /** A card that shows its back, and on which no action stands. */
    public static final Card FACE_DOWN = faceDown("", "");

    private final String id;
    private final Span face;
    private final String name;
    private final boolean faceUp;
    private final String caption;

    private Card(String id, Span face, String name, boolean faceUp, String caption) {
        this.id = Objects.requireNonNull(id, "a card has a null id");
        this.face = face;
        this.name = Objects.requireNonNull(name, "a card has a null name");
        this.faceUp = faceUp;
        this.caption = Objects.requireNonNull(caption, "a card has a null caption");
    }

    /**
     * Makes a card that lies face up.
     *
     * @param id what actions call it, and what a player types in plain mode, such as {@code qs}; empty if no action stands on it
     * @param face what is drawn: a few characters or a word, such as {@code Q♠}
     * @param name the card in words, such as {@code queen of spades}
     * @return the card
     */
    public static Card of(String id, String face, String name) {
        return new Card(id, new Span(face, Style.PLAIN), name, true, "");
    }

    /**
     * Makes a card that shows its back and can be picked, such as the top of a pile.
     *
     * @param id what actions call it; it must not tell what the card is
     * @param name what all may know of it, such as {@code draw pile}
     * @return the card
     */
    public static Card faceDown(String id, String name) {
        return new Card(id, new Span("", Style.INFO), name, false, "");
    }

    /**
     * Makes a place with no card on it, such as a pile that has run out.
     *
     * @param id what actions call it; empty if no action stands on it
     * @param name the place in words, such as {@code empty pile}
     * @return the place
     */
    public static Card emptySlot(String id, String name) {
        return of(id, "", name);
    }

    /**
     * {@return a copy whose face or back has a style, such as {@code DANGER} for a red suit}
     *
     * @param style the style
     */
    public Card styled(Style style) {
        return new Card(id, new Span(face.text(), style), name, faceUp, caption);
    }

    /**
     * {@return a copy with a word under it}
     *
     * @param word such as who played it, or how many are in the pile
     */
    public Card withCaption(String word) {
        return new Card(id, face, name, faceUp, word);
    }

    /** {@return what actions call it; empty if none can} */
    public String id() {
        return id;
    }

    /** {@return what is drawn; its text is empty for a back or an empty place} */
    public Span face() {
        return face;
    }

    /** {@return the card in words} */
    public String name() {
        return name;
    }

    /** {@return whether it does not show its back} */
    public boolean faceUp() {
        return faceUp;
    }

    /** {@return the word under it; empty for none} */
    public String caption() {
        return caption;
    }

    private List<Object> parts() {
        return List.of(id, face, name, faceUp, caption);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Card that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
