package dev.stoa.app.server.ssh;

import dev.stoa.api.host.HostException;
import dev.stoa.data.server.ServerLimits;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.text.NumberText;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.sshd.common.session.SessionListener;

/**
 * Counts a server's connections. One that runs no command of a registered player is a login in progress. When there are too many of those, the
 * oldest from the busiest address is closed, so that stalled logins cannot keep a player out.
 */
final class ConnectionLimits implements SessionListener {
    private final ServerLimits limits;
    private final Set<GuardedSession> sessions = ConcurrentHashMap.newKeySet();

    /** With the {@link System#nanoTime} at which each began, the oldest first. */
    private final Map<GuardedSession, Long> logins = new LinkedHashMap<>();

    private final Set<PlayerConnection> admitted = new HashSet<>();

    private Optional<String> closing = Optional.empty();

    ConnectionLimits(ServerLimits limits) {
        this.limits = limits;
    }

    @Override
    public void sessionCreated(org.apache.sshd.common.session.Session session) {
        sessions.add((GuardedSession) session);
        beginLogin((GuardedSession) session);
    }

    @Override
    public synchronized void sessionClosed(org.apache.sshd.common.session.Session session) {
        sessions.remove((GuardedSession) session);
        logins.remove((GuardedSession) session);
        notifyAll();
    }

    private void beginLogin(GuardedSession session) {
        Optional<GuardedSession> surplus;
        synchronized (this) {
            if (session.isOpen()) {
                logins.putIfAbsent(session, System.nanoTime());
            }
            surplus = logins.size() > limits.loginsInProgress()
                    ? Optional.of(oldestOfBusiestAddress())
                    : Optional.empty();
            surplus.ifPresent(logins::remove);
        }
        surplus.ifPresent(oldest -> oldest.drop(
                "More than " + limits.loginsInProgress() + " logins are in progress. Try again in a moment."));
    }

    private GuardedSession oldestOfBusiestAddress() {
        return logins.keySet().stream()
                .collect(Collectors.groupingBy(GuardedSession::addressOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparing(List::size))
                .orElseThrow()
                .get(0);
    }

    /** Counts a player's connection, or throws a {@link HostException}. */
    synchronized void admit(PlayerConnection connection) {
        closing.ifPresent(reason -> {
            throw new HostException(reason);
        });
        if (admitted.stream()
                        .filter(other -> other.name().equals(connection.name()))
                        .count()
                >= limits.connectionsPerPlayer()) {
            throw new HostException("You have " + NumberText.count(limits.connectionsPerPlayer(), "connection")
                    + " open, which is the limit here. Close one first.");
        }
        if (admitted.size() >= limits.connections()) {
            throw new HostException("This server has its " + limits.connections() + " connections. Try again later.");
        }
        admitted.add(connection);
        logins.remove(connection.session());
    }

    /** A client may keep its SSH connection open after a command, which then counts as a login again. */
    void release(PlayerConnection connection) {
        boolean idle;
        synchronized (this) {
            idle = admitted.remove(connection)
                    && admitted.stream().noneMatch(other -> other.session().equals(connection.session()));
        }
        if (idle) {
            beginLogin(connection.session());
        }
    }

    synchronized List<PlayerConnection> players() {
        return List.copyOf(admitted);
    }

    void closeSlowLogins() {
        long limit = System.nanoTime() - TimeUnit.SECONDS.toNanos(limits.loginSeconds());
        List<GuardedSession> slow;
        synchronized (this) {
            slow = logins.entrySet().stream()
                    .takeWhile(login -> login.getValue() - limit < 0)
                    .map(Map.Entry::getKey)
                    .toList();
        }
        slow.forEach(session -> session.drop("A login may take " + limits.loginSeconds() + " seconds."));
    }

    void probeAll() {
        sessions.forEach(GuardedSession::probe);
    }

    /** Admits no more players. */
    synchronized void refuseAll(String reason) {
        closing = Optional.of(reason);
    }

    /** Waits for the clients to hang up, so that their last output is not cut off. */
    synchronized void awaitClosed(Duration wait) {
        long end = InputEvent.now() + wait.toMillis();
        try {
            for (long left = wait.toMillis(); !sessions.isEmpty() && left > 0; left = end - InputEvent.now()) {
                wait(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
