package dev.stoa.app.platform.game;

import dev.stoa.api.game.Log;
import dev.stoa.api.host.Message;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Keeps what one turn says. */
public final class TurnLog implements Log {
    private final boolean withDetails;
    private final List<Message> messages = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    public TurnLog(boolean withDetails) {
        this.withDetails = withDetails;
    }

    @Override
    public void say(Style style, Supplier<String> message) {
        String text = Objects.requireNonNull(message.get(), "a message is null");
        messages.add(new Message(text, Objects.requireNonNull(style, "a style is null")));
        lines.add(text);
    }

    @Override
    public void detail(Supplier<String> message) {
        if (withDetails) {
            lines.add(message.get());
        }
    }

    /** What a player is told. */
    public List<Message> messages() {
        return messages;
    }

    /** The messages and the details, in order. */
    public List<String> lines() {
        return lines;
    }
}
