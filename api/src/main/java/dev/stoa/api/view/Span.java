package dev.stoa.api.view;

/**
 * A piece of text in one style.
 *
 * @param text the characters; front ends show control characters as harmless signs
 * @param style what they mean
 */
public record Span(String text, Style style) {}
