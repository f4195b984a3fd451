package dev.stoa.api.view;

/**
 * A view under a heading.
 *
 * @param title the heading
 * @param body what stands under it
 */
public record Panel(String title, View body) implements View {}
