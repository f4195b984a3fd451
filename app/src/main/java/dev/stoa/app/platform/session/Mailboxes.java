package dev.stoa.app.platform.session;

import dev.stoa.api.host.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** A game's latest messages, and those that each reader has yet to be told. A reader is a seat, or none for onlookers. */
final class Mailboxes {
    private final RecentMessages recent = new RecentMessages();
    private final Map<OptionalInt, List<Message>> unread = new HashMap<>();
    private final boolean shared;

    /**
     * People with no secrets between them read one screen, so nothing is told twice. The {@code first} reader asks for the
     * earlier messages, and the others, who may not have had them, find them unread.
     */
    Mailboxes(List<Integer> people, OptionalInt first, boolean secrets, List<Message> earlier) {
        this.shared = !secrets;
        recent.addAll(earlier);
        people.forEach(seat -> unread.put(boxOf(OptionalInt.of(seat)), new ArrayList<>(earlier)));
        unread.put(boxOf(first), new ArrayList<>());
    }

    private OptionalInt boxOf(OptionalInt reader) {
        return shared ? OptionalInt.empty() : reader;
    }

    void post(List<Message> messages) {
        recent.addAll(messages);
        unread.values().forEach(box -> box.addAll(messages));
    }

    List<Message> take(OptionalInt reader) {
        List<Message> box = Objects.requireNonNull(unread.get(boxOf(reader)));
        List<Message> taken = readableBy(reader, box);
        box.clear();
        return taken;
    }

    List<Message> recent(OptionalInt reader) {
        return readableBy(reader, recent.list());
    }

    /** For every reader, as a save has them. */
    List<Message> all() {
        return recent.list();
    }

    private static List<Message> readableBy(OptionalInt reader, List<Message> messages) {
        return messages.stream()
                .filter(message -> message.seat()
                        .map(seat -> reader.equals(OptionalInt.of(seat)))
                        .orElse(true))
                .toList();
    }
}
