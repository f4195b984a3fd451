package dev.stoa.app.platform.match;

import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.internal.match.MatchNews;
import dev.stoa.app.platform.game.TurnLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Sorts the events that one session has read into what it has yet to pass on, and keeps each seat's secrets from the others.
 * Messages are filtered by {@link #readableBy}, and interludes by {@link TurnLog#interludesFor}.
 */
final class Inbox {
    private final SeatSession session;
    /** The seats that take turns at the keyboard with secrets from each other. Each of them is told of every turn. */
    private final List<Integer> privateSeats;
    /** The turns to tell, for each of the private seats, or else under the empty key for everyone at the keyboard. */
    private final Map<OptionalInt, List<MatchNews.Turn>> untold = new HashMap<>();

    private final List<String> notices = new ArrayList<>();
    private Optional<String> refusal = Optional.empty();
    private boolean rewound;
    private volatile Optional<Consumer<Interlude>> interludeListener = Optional.empty();

    Inbox(SeatSession session, List<Integer> privateSeats, OptionalInt viewer, List<Message> earlier) {
        this.session = session;
        this.privateSeats = privateSeats;
        restart(viewer, earlier);
    }

    /** The viewer finds the earlier messages among the recent ones. The other seats may not have had them, so they are told. */
    private void restart(OptionalInt viewer, List<Message> earlier) {
        for (int seat : privateSeats) {
            untold.put(OptionalInt.of(seat), new ArrayList<>(List.of(new MatchNews.Turn(earlier, false))));
        }
        untold.put(keyOf(viewer), new ArrayList<>());
    }

    private OptionalInt keyOf(OptionalInt viewer) {
        return privateSeats.isEmpty() ? OptionalInt.empty() : viewer;
    }

    void add(MatchEvent event, OptionalInt viewer) {
        if (event instanceof MatchEvent.Played played) {
            MatchNews.Turn turn = new MatchNews.Turn(played.turn().messages(), played.byBot());
            untold.values().forEach(turns -> turns.add(turn));
            interludeListener.ifPresent(
                    listener -> played.turn().interludesFor(viewer).forEach(listener));
        } else if (event instanceof MatchEvent.Rewound undone) {
            restart(viewer, undone.standing());
            rewound = true;
        } else if (event instanceof MatchEvent.Notice notice) {
            notices.add(session.forPlayers(notice.sentence()));
        } else if (event instanceof MatchEvent.Refused refused
                && refused.session().equals(session)) {
            refusal = Optional.of(refused.reason());
        }
    }

    void watchInterludes(Consumer<Interlude> listener) {
        interludeListener = Optional.of(listener);
    }

    boolean watchesInterludes() {
        return interludeListener.isPresent();
    }

    MatchNews takeNews(OptionalInt viewer) {
        MatchNews news = new MatchNews(rewound, takeTurns(viewer), refusal, takeNotices());
        rewound = false;
        refusal = Optional.empty();
        return news;
    }

    List<MatchNews.Turn> takeTurns(OptionalInt viewer) {
        return Objects.requireNonNull(untold.put(keyOf(viewer), new ArrayList<>())).stream()
                .map(turn -> new MatchNews.Turn(readableBy(viewer, turn.messages()), turn.byBot()))
                .toList();
    }

    List<String> takeNotices() {
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    /** Keeps the messages that are for everyone, or for the viewer's seat. */
    static List<Message> readableBy(OptionalInt viewer, List<Message> messages) {
        List<Message> readable = new ArrayList<>();
        for (Message message : messages) {
            if (message.seat().isEmpty()
                    || viewer.equals(OptionalInt.of(message.seat().get()))) {
                readable.add(message);
            }
        }
        return readable;
    }
}
