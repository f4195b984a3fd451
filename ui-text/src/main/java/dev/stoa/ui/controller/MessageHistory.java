package dev.stoa.ui.controller;

import dev.stoa.api.host.Message;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;

/** The latest messages of a game, and which of them the last turn brought. */
public final class MessageHistory {
    /** Messages kept; an endless game must not fill the memory. */
    private static final int LIMIT = 2000;

    private final List<Message> messages = new ArrayList<>();
    private int fresh;

    /** Adds a turn's messages, which become the fresh ones. */
    public void addTurn(List<Message> turn) {
        fresh = 0;
        add(turn);
    }

    /** Adds a message that no turn brought. */
    public void add(Message message) {
        add(List.of(message));
    }

    /** Starts again with other messages, none of them fresh. */
    void reset(List<Message> earlier) {
        messages.clear();
        add(earlier);
        fresh = 0;
    }

    /** Adds to the fresh messages, as a bot's reply does to those of the player's move. */
    void add(List<Message> more) {
        messages.addAll(more);
        fresh = Math.min(LIMIT, fresh + more.size());
        if (messages.size() > 2 * LIMIT) {
            messages.subList(0, messages.size() - LIMIT).clear();
        }
    }

    /** Oldest first. */
    public List<Message> all() {
        return messages.subList(Math.max(0, messages.size() - LIMIT), messages.size());
    }

    /** How many of the last messages are fresh. */
    public int fresh() {
        return fresh;
    }

    public Text asText() {
        List<Span> lines = all().stream()
                .map(message -> new Span(message.text() + "\n", message.style()))
                .toList();
        return lines.isEmpty() ? Text.of("Nothing has happened yet.", Style.MUTED) : new Text(lines);
    }
}
