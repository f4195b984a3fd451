package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * What has happened in a match. Each session reads it from a position of its own, and an event is kept until all have read
 * it. It has a lock of its own, so that a thread that writes a save can add a notice without waiting for a turn.
 */
final class MatchLog {
    /** The most events that wait for a session which does not read. It then goes on from the recent messages. */
    private static final int MOST_UNREAD = 1000;

    private final Deque<MatchEvent> events = new ArrayDeque<>();
    private final List<Reader> readers = new ArrayList<>();
    private RecentMessages recent = new RecentMessages();
    /** The number of events ever added, which is the position of a reader that has read them all. */
    private long eventCount;

    private boolean ended;

    /** A resumed game begins with some messages. */
    MatchLog(List<Message> earlier) {
        recent.addAll(earlier);
    }

    synchronized void add(MatchEvent event) {
        if (event instanceof MatchEvent.Played played) {
            recent.addAll(played.turn().messages());
        } else if (event instanceof MatchEvent.Rewound rewound) {
            recent = new RecentMessages();
            recent.addAll(rewound.standing());
        }
        events.add(event);
        eventCount++;
        dropBefore(eventCount - MOST_UNREAD);
        wakeReaders();
    }

    void addNotice(String sentence) {
        add(new MatchEvent.Notice(sentence));
    }

    /** The latest messages, with the private ones of every seat. */
    synchronized List<Message> recentMessages() {
        return recent.list();
    }

    synchronized void wakeReaders() {
        readers.forEach(reader -> reader.listener.run());
        notifyAll();
    }

    /** No more turns will come, so nobody is to wait for one. */
    synchronized void end() {
        ended = true;
        wakeReaders();
    }

    /** The first reader gets the notices that came while the match was opened. Later ones begin at the end. */
    synchronized Reader newReader() {
        Reader reader = new Reader(readers.isEmpty() ? start() : eventCount);
        readers.add(reader);
        return reader;
    }

    private long start() {
        return eventCount - events.size();
    }

    private void dropBefore(long position) {
        while (start() < position) {
            events.removeFirst();
        }
    }

    /** One session's position in the log. */
    final class Reader {
        private long position;
        private Runnable listener = () -> {};

        private Reader(long position) {
            this.position = position;
        }

        void onChange(Runnable wake) {
            synchronized (MatchLog.this) {
                listener = wake;
            }
        }

        boolean hasReadAll() {
            synchronized (MatchLog.this) {
                return position == eventCount;
            }
        }

        boolean hasUnreadNoticeOrRewind() {
            synchronized (MatchLog.this) {
                return events.stream()
                        .skip(Math.max(0, position - start()))
                        .anyMatch(event -> event instanceof MatchEvent.Notice || event instanceof MatchEvent.Rewound);
            }
        }

        /** Returns the events after the position, and moves it to the end. */
        List<MatchEvent> read() {
            synchronized (MatchLog.this) {
                List<MatchEvent> unread = position < start()
                        ? List.of(new MatchEvent.Rewound(recent.list()))
                        : events.stream().skip(position - start()).toList();
                position = eventCount;
                dropBefore(readers.stream()
                        .mapToLong(reader -> reader.position)
                        .min()
                        .orElse(eventCount));
                return unread;
            }
        }

        void awaitUnread() {
            synchronized (MatchLog.this) {
                try {
                    while (position == eventCount && !ended && readers.contains(this)) {
                        MatchLog.this.wait();
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new HostException("Stoa was interrupted while it waited for a turn.", e);
                }
            }
        }

        void close() {
            synchronized (MatchLog.this) {
                readers.remove(this);
                listener.run();
                MatchLog.this.notifyAll();
            }
        }
    }
}
