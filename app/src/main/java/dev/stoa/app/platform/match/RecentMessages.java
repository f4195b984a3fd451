package dev.stoa.app.platform.match;

import dev.stoa.api.host.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The end of a game's log. */
final class RecentMessages {
    private static final int KEPT = 100;

    private final Deque<Message> messages = new ArrayDeque<>();

    void addAll(List<Message> more) {
        messages.addAll(more);
        while (messages.size() > KEPT) {
            messages.removeFirst();
        }
    }

    List<Message> list() {
        return List.copyOf(messages);
    }
}
