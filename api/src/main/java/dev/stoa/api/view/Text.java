package dev.stoa.api.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Styled text. As a view it is a paragraph, which wraps at spaces and breaks at {@code \n}; in a label or a table it is
 * one line.
 *
 * @param spans its pieces, in order
 */
public record Text(List<Span> spans) implements View {
    /** No text. */
    public static final Text EMPTY = new Text(List.of());

    /**
     * Copies the list.
     *
     * @param spans its pieces, in order
     */
    public Text {
        spans = List.copyOf(spans);
    }

    /**
     * Makes plain text.
     *
     * @param text the characters
     * @return the text
     */
    public static Text of(String text) {
        return of(text, Style.PLAIN);
    }

    /**
     * Makes text in one style.
     *
     * @param text the characters
     * @param style what they mean
     * @return the text
     */
    public static Text of(String text, Style style) {
        return text.isEmpty() ? EMPTY : new Text(List.of(new Span(text, style)));
    }

    /**
     * Appends plain text.
     *
     * @param text the characters
     * @return the longer text
     */
    public Text then(String text) {
        return then(text, Style.PLAIN);
    }

    /**
     * Appends text in a style.
     *
     * @param text the characters
     * @param style what they mean
     * @return the longer text
     */
    public Text then(String text, Style style) {
        return then(of(text, style));
    }

    /**
     * Appends other text.
     *
     * @param more the text to append
     * @return the longer text
     */
    public Text then(Text more) {
        if (spans.isEmpty() || more.spans.isEmpty()) {
            return spans.isEmpty() ? more : this;
        }
        List<Span> joined = new ArrayList<>(spans.size() + more.spans.size());
        joined.addAll(spans);
        joined.addAll(more.spans);
        return new Text(joined);
    }

    /** {@return the characters without their styles} */
    public String plain() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    @Override
    public Kind kind() {
        return Kind.TEXT;
    }
}
