package dev.stoa.api.view;

import java.util.Objects;

/**
 * A piece of text in one style.
 *
 * @param text the characters; front ends show control characters as harmless signs
 * @param style what they mean
 */
public record Span(String text, Style style) {
    /**
     * Refuses a null.
     *
     * @param text the characters; front ends show control characters as harmless signs
     * @param style what they mean
     */
    public Span {
        Objects.requireNonNull(text, "a span has a null text");
        Objects.requireNonNull(style, "a span has a null style");
    }
}
