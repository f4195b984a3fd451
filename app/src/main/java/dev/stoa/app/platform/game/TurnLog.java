package dev.stoa.app.platform.game;

import dev.stoa.api.game.Log;
import dev.stoa.api.host.Message;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Keeps what one turn says. */
public final class TurnLog implements Log {
    private final boolean withDetails;
    private final Optional<Integer> audience;
    private final List<Message> messages;
    private final List<Message> lines;

    public TurnLog(boolean withDetails) {
        this(withDetails, Optional.empty(), new ArrayList<>(), new ArrayList<>());
    }

    private TurnLog(boolean withDetails, Optional<Integer> audience, List<Message> messages, List<Message> lines) {
        this.withDetails = withDetails;
        this.audience = audience;
        this.messages = messages;
        this.lines = lines;
    }

    @Override
    public void say(Style style, Supplier<String> message) {
        Message said = new Message(
                Objects.requireNonNull(message.get(), "a message is null"),
                Objects.requireNonNull(style, "a style is null"),
                audience);
        messages.add(said);
        lines.add(said);
    }

    @Override
    public void detail(Supplier<String> message) {
        if (withDetails) {
            lines.add(new Message(message.get(), Style.PLAIN, audience));
        }
    }

    @Override
    public Log to(int seat) {
        return new TurnLog(withDetails, Optional.of(seat), messages, lines);
    }

    /** What the seats are told. */
    public List<Message> messages() {
        return messages;
    }

    /** The messages and the details, in order. */
    public List<Message> lines() {
        return lines;
    }
}
