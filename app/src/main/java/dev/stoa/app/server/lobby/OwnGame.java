package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.app.platform.match.Hosting;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.MatchControl;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.MatchLock;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.account.Account;
import dev.stoa.data.server.MatchRoster;
import dev.stoa.data.server.StoredMatch;
import dev.stoa.data.store.FileWork;
import dev.stoa.data.store.StoreException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game that is one player's alone. It is saved in their home, and is in the lobby, for others to watch, only while they play it. */
final class OwnGame extends HostedMatch {
    private final Optional<String> saveName;

    /** Starts or resumes the game with the factory that it is given. */
    interface Opener {
        Match open(MatchFactory factory) throws StoreException;
    }

    private OwnGame(
            ServerParts server, MatchDirectory directory, MatchRoom room, MatchLock lock, Optional<String> saveName) {
        super(server, directory, room, lock);
        this.saveName = saveName;
    }

    /** Opens a game, lists it, and returns its player's session. */
    static SeatSession open(
            ServerParts server, MatchDirectory directory, Visitor visitor, String modeId, Opener opener) {
        Account account = visitor.account();
        server.requireUsable(modeId, account.name());
        MatchLock lock = new MatchLock(server.supervisor(modeId, account, Optional.of(directory.quotaOf(account))));
        OwnHosting hosting = new OwnHosting(lock, server.clock());
        return lock.call(() -> {
            Match match = FileWork.call(() -> opener.open(server.factory(account.home(), hosting)));
            MatchControl game = match.control();
            List<SeatHolder> seats = game.game().seats().stream()
                    .map(seat -> seat.isHuman()
                            ? new SeatHolder(seat.name(), SeatHolder.Kind.PLAYER, account.name())
                            : new SeatHolder(seat.name(), SeatHolder.Kind.BOT, seat.player()))
                    .toList();
            StoredMatch stored = SharedMatch.describeNew(
                    game.game(), new MatchRoster(account.name(), seats, List.of()), Optional.empty(), server);
            OwnGame own = new OwnGame(
                    server, directory, new MatchRoom(directory.newId(), stored, false, server), lock, game.saveName());
            hosting.opened = Optional.of(own);
            own.attach(match);
            directory.add(own);
            lock.onBreak(cause -> directory.remove(own));
            return own.admit(visitor, true);
        });
    }

    boolean isSave(String player, String name) {
        return listing().creator().equals(player) && saveName.equals(Optional.of(name));
    }

    /** Takes the game over from another connection of its player, unless it has just closed. */
    Optional<SeatSession> takeOver(Visitor visitor) {
        return lock().call(() -> {
            closeIfIdle();
            return control().map(any -> admit(visitor, true));
        });
    }

    @Override
    SeatSession join(Visitor visitor, Optional<String> seat) {
        if (!listing().creator().equals(visitor.name())) {
            throw new HostException("Match " + listing().id() + " is a game of "
                    + listing().creator() + " alone, but you can watch it.");
        }
        return lock().call(() -> admit(visitor, true));
    }

    @Override
    Match reopen() {
        throw new HostException(listing().creator() + " has left that game.");
    }

    @Override
    boolean isNeeded(MatchControl game) {
        return room.hasPlayers();
    }

    @Override
    void closed() {
        directory.remove(this);
    }

    /** The room is made from the game, so the game is opened before there is anyone to tell of its changes. */
    private static final class OwnHosting implements Hosting {
        private final MatchLock lock;
        private final InstantSource clock;
        private Optional<OwnGame> opened = Optional.empty();

        OwnHosting(MatchLock lock, InstantSource clock) {
            this.lock = lock;
            this.clock = clock;
        }

        @Override
        public MatchLock lock() {
            return lock;
        }

        @Override
        public boolean recoversFromRecording() {
            return true;
        }

        /** A game that was begun before midnight still counts for that day. */
        @Override
        public Optional<LocalDate> dailyList(long seed) {
            Instant now = clock.instant();
            return Stream.of(now, now.minus(Duration.ofDays(1)))
                    .filter(time -> NewGame.dailySeed(time) == seed)
                    .findFirst()
                    .map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC));
        }

        @Override
        public void changed() {
            opened.ifPresent(OwnGame::changed);
        }
    }
}
