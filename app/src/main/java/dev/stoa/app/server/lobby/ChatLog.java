package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Printable;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.app.server.account.Account;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The latest chat and announcements of a match. The match's lock guards it. */
final class ChatLog {
    private static final int KEPT = 40;

    private final Deque<RoomView.Line> lines;

    ChatLog(List<RoomView.Line> earlier) {
        lines = new ArrayDeque<>(earlier);
    }

    /** Adds a player's line, with nothing left in it that could steer a terminal. */
    void say(Account speaker, String typed) {
        String text = Printable.line(typed).strip();
        if (text.isEmpty() || text.codePointCount(0, text.length()) > Room.LONGEST_CHAT) {
            throw new RefusedException("A line of chat has 1 to " + Room.LONGEST_CHAT + " characters.");
        }
        requireAllowance(speaker);
        add(Optional.of(speaker.name()), text);
    }

    static void requireAllowance(Account speaker) {
        if (!speaker.remarks().tryTake()) {
            throw new RefusedException("That is too much at once. Wait two seconds.");
        }
    }

    void announce(String sentence) {
        add(Optional.empty(), sentence);
    }

    private void add(Optional<String> speaker, String text) {
        lines.add(new RoomView.Line(lastNumber() + 1, speaker, text));
        if (lines.size() > KEPT) {
            lines.removeFirst();
        }
    }

    long lastNumber() {
        return lines.isEmpty() ? 0 : lines.getLast().number();
    }

    boolean hasSpoken(String player) {
        return lines.stream().anyMatch(line -> line.speaker().equals(Optional.of(player)));
    }

    List<RoomView.Line> lines() {
        return List.copyOf(lines);
    }

    /** What is worth keeping for those who come later. */
    List<RoomView.Line> spoken() {
        return lines.stream().filter(line -> line.speaker().isPresent()).toList();
    }
}
