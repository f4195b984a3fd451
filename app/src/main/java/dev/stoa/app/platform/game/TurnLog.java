package dev.stoa.app.platform.game;

import dev.stoa.api.game.Log;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Keeps what one turn says and shows. */
public final class TurnLog implements Log {
    /** What is made beside the messages. */
    public enum Extra {
        NONE,
        DETAILS,
        INTERLUDES
    }

    private record Shown(Optional<Integer> audience, Interlude interlude) {}

    private final Extra extra;
    private final Optional<Integer> audience;
    private final List<Message> messages;
    private final List<Message> lines;
    private final List<Shown> shown;

    public TurnLog(Extra extra) {
        this(extra, Optional.empty(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    private TurnLog(
            Extra extra, Optional<Integer> audience, List<Message> messages, List<Message> lines, List<Shown> shown) {
        this.extra = extra;
        this.audience = audience;
        this.messages = messages;
        this.lines = lines;
        this.shown = shown;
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
        if (extra == Extra.DETAILS) {
            lines.add(new Message(message.get(), Style.PLAIN, audience));
        }
    }

    @Override
    public void animate(Supplier<Scene> frame) {
        show(frame, false);
    }

    @Override
    public void announce(Supplier<Scene> screen) {
        show(screen, true);
    }

    private void show(Supplier<Scene> scene, boolean waits) {
        if (extra == Extra.INTERLUDES) {
            shown.add(new Shown(
                    audience,
                    new Interlude(
                            Objects.requireNonNull(scene.get(), "a scene is null"), List.copyOf(messages), waits)));
        }
    }

    @Override
    public Log to(int seat) {
        return new TurnLog(extra, Optional.of(seat), messages, lines, shown);
    }

    /** What the seats are told. */
    public List<Message> messages() {
        return messages;
    }

    /** The messages and the details, in order. */
    public List<Message> lines() {
        return lines;
    }

    /** The interludes that a seat may see, or with none, that all may. */
    public List<Interlude> interludesFor(OptionalInt viewer) {
        Predicate<Optional<Integer>> reaches = seat -> seat.isEmpty() || viewer.equals(OptionalInt.of(seat.get()));
        return shown.stream()
                .filter(each -> reaches.test(each.audience()))
                .map(Shown::interlude)
                .map(whole -> new Interlude(
                        whole.scene(),
                        whole.messages().stream()
                                .filter(message -> reaches.test(message.seat()))
                                .toList(),
                        whole.waits()))
                .toList();
    }
}
