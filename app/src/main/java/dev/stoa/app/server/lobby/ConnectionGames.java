package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.account.Account;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** The sessions that one connection has opened. They end with it, and a game that it was in when it broke off can be returned to. */
final class ConnectionGames {
    private final Account account;
    private final Map<String, LastGame> lastGames;
    private final BooleanSupplier isLost;
    private final Set<MatchSession> sessions = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean closed;

    /** A way back to a game. Each is equal only to itself, so that an old session which closes does not remove that of a newer one. */
    static final class LastGame {
        private volatile Optional<Function<ServerHost, MatchSession>> reopen = Optional.empty();
    }

    /** {@code lastGames} are those of all the players, by name. */
    ConnectionGames(Account account, Map<String, LastGame> lastGames, BooleanSupplier isLost) {
        this.account = account;
        this.lastGames = lastGames;
        this.isLost = isLost;
    }

    Account account() {
        return account;
    }

    /** Opens a session in which the player has a part. */
    SeatSession play(Function<Visitor, SeatSession> opening) {
        LastGame last = new LastGame();
        SeatSession session = keep(opening.apply(new Visitor(account, () -> {
            if (!isLost.getAsBoolean()) {
                lastGames.remove(account.name(), last);
            }
        })));
        String id = session.room().orElseThrow().view().match().id();
        last.reopen = session.isShared()
                ? Optional.<Function<ServerHost, MatchSession>>of(
                                host -> host.serverLobby().join(id, Optional.empty()))
                        .filter(any -> !session.ownSeats().isEmpty())
                : session.saveName().map(name -> host -> host.resume(name));
        lastGames.put(account.name(), last);
        return session;
    }

    SeatSession watch(Function<Visitor, SeatSession> opening) {
        return keep(opening.apply(new Visitor(account, () -> {})));
    }

    <T extends MatchSession> T keep(T session) {
        synchronized (this) {
            if (!closed) {
                sessions.add(session);
                return session;
            }
        }
        session.close();
        throw new HostException("The connection has ended.");
    }

    Optional<MatchSession> reopenLast(ServerHost host) {
        try {
            return Optional.ofNullable(lastGames.remove(account.name()))
                    .flatMap(last -> last.reopen)
                    .map(reopen -> reopen.apply(host));
        } catch (HostException gone) {
            return Optional.empty(); // The menu opens, and shows what is left.
        }
    }

    /** Returns the sessions that may still be open, for the caller to close. No more can be opened. */
    synchronized List<MatchSession> close() {
        closed = true;
        return List.copyOf(sessions);
    }
}
