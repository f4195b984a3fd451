package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.match.Hosting;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.MatchControl;
import dev.stoa.app.platform.match.MatchLock;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.guard.DiskQuota;
import dev.stoa.data.server.MatchProgress;
import dev.stoa.data.server.MatchRoster;
import dev.stoa.data.server.MatchTerms;
import dev.stoa.data.server.StoredMatch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * A match of several players. It has a folder of its own, and stays in the lobby while its game is closed, so it can last for days and
 * costs nothing meanwhile.
 */
final class SharedMatch extends HostedMatch implements Hosting {
    private static final Duration BEFORE_A_BOTS_MOVE = Duration.ofMillis(500);

    /** With nobody there, bots move on until it is a person's turn, but not for ever. */
    private static final int MOST_UNATTENDED_TURNS = 100;

    private final MatchFolder folder;
    private volatile StoredMatch written;
    private volatile Optional<String> rematchId = Optional.empty();
    private int unattendedTurns;
    private boolean deleted;

    /** Lists a match whose game is closed. */
    SharedMatch(ServerParts server, MatchDirectory directory, String id, MatchFolder folder, StoredMatch stored) {
        super(server, directory, new MatchRoom(id, stored, true, server), newLock(server, folder, stored));
        this.folder = folder;
        this.written = stored;
        // The thread that hangs may still touch this object, so a new one takes its place.
        lock().onBreak(cause ->
                directory.replace(this, new SharedMatch(server, directory, id, folder, room.lastShown(written))));
    }

    private static MatchLock newLock(ServerParts server, MatchFolder folder, StoredMatch stored) {
        int megabytes = server.guards().limits().megabytesPerMatch();
        DiskQuota quota = new DiskQuota(
                () -> List.of(folder.path()),
                megabytes,
                "This match has filled its " + megabytes + " MB on the server, and cannot go on.");
        return new MatchLock(server.supervisor(
                stored.terms().modeId(), server.accounts().get(stored.roster().creator()), Optional.of(quota)));
    }

    static StoredMatch describeNew(SeatedGame game, MatchRoster roster, Optional<Duration> clock, ServerParts server) {
        MatchTerms terms = new MatchTerms(
                game.info().id(),
                game.info().title(),
                game.game().configured().defaultBot(),
                clock.map(time -> (int) time.toSeconds()).orElse(0));
        return new StoredMatch(
                terms,
                roster,
                new MatchProgress(
                        0, Optional.empty(), Optional.empty(), server.clock().millis()),
                List.of(),
                false,
                false);
    }

    Path path() {
        return folder.path();
    }

    boolean wasLeftOpen() {
        return written.interrupted();
    }

    Optional<String> rematchId() {
        return rematchId;
    }

    /** Returns a game with the same settings, and the same player or bot in each seat. */
    NewGame sameGame() {
        return lock().call(() -> {
            Map<String, String> settings = open().game().game().settings();
            closeIfIdle();
            return new NewGame(
                    room.terms().modeId(),
                    settings,
                    OptionalLong.empty(),
                    room.roster().seats().stream().collect(Collectors.toMap(SeatHolder::seat, SeatHolder::name)));
        });
    }

    void announceRematch(String player, String id) {
        rematchId = Optional.of(id);
        lock().runUnlessBroken(() -> {
            room.chat().announce(player + " would like to play again, in match " + id + ".");
            publish();
        });
    }

    /** Starts the game of a new match, and returns its creator's session. If that fails, nothing is left of the match. */
    SeatSession begin(SeatedGame game, Visitor creator) {
        return lock().call(() -> {
            try {
                attach(folder.start(server.factory(folder.home(), this), game));
                write(room.roster(), true);
            } catch (RuntimeException e) {
                server.logFailure(this::delete);
                throw e;
            }
            directory.add(this);
            SeatSession session =
                    admit(creator, !room.roster().seatsOf(creator.name()).isEmpty());
            changeRoom(open -> room.chat()
                    .announce("The others find match " + listing().id()
                            + " in the lobby. It begins when every seat is taken."));
            return session;
        });
    }

    /** Opens the match with nobody there, so that its listing is brought up to date and its bots move on. */
    void recover() {
        lock().run(() -> {
            open();
            publish();
            closeIfIdle();
        });
    }

    @Override
    SeatSession join(Visitor visitor, Optional<String> seat) {
        return lock().call(() -> {
            if (room.roster().seatsOf(visitor.name()).isEmpty()) {
                MatchRoster next = SeatRules.take(
                        room.roster(), visitor.name(), seat, listing().id());
                directory.requireRoomForMatch(visitor.name(), Optional.of(this));
                open();
                try {
                    changeSeats(next);
                } catch (HostException unwritten) {
                    closeIfIdle();
                    throw unwritten;
                }
            }
            return admit(visitor, true);
        });
    }

    @Override
    Match reopen() {
        if (deleted) {
            throw new HostException("Match " + listing().id() + " is gone.");
        }
        Match match = folder.resume(server.factory(folder.home(), this));
        server.logFailure(() -> write(room.roster(), true));
        return match;
    }

    @Override
    void attach(Match match) {
        super.attach(match);
        unattendedTurns = 0;
        followRoster(control().orElseThrow());
        control().orElseThrow().keepBotsMoving(BEFORE_A_BOTS_MOVE);
    }

    private void followRoster(MatchControl game) {
        game.holdFor(room.roster().firstVacant());
        room.roster().indexesOf(seat -> seat.kind() == SeatHolder.Kind.BOT).stream()
                .filter(game.game().people()::contains)
                .forEach(seat ->
                        game.handToBot(seat, room.roster().seats().get(seat).name()));
        room.follow(game.game());
    }

    /** Stores another roster, and has the game follow it. */
    void changeSeats(MatchRoster next) {
        write(next, control().isPresent());
        room.setRoster(next);
        control().ifPresent(this::followRoster);
    }

    /** It works on a match whose game cannot be opened, so that nobody is stuck with one. */
    void leaveForGood(String player) {
        if (room.isOver() || deleted) {
            throw new RefusedException("The match is over.");
        }
        Optional<MatchRoster> next =
                SeatRules.leave(room.roster(), player, room.terms().bot());
        if (next.isEmpty()) {
            delete();
            return;
        }
        boolean seated = !room.roster().seatsOf(player).isEmpty();
        changeSeats(next.get());
        room.chat()
                .announce(player
                        + (seated
                                ? " has left for good, and a bot plays on in that seat."
                                : " declines, so that seat is open to anyone."));
        List.copyOf(room.members()).stream()
                .filter(member -> member.plays() && member.player().equals(player))
                .forEach(member -> member.session().end("You have left this match."));
        publish();
        if (seated && control().isEmpty()) {
            server.later(Duration.ZERO, this::recover);
        }
    }

    /** Callers hold the lock. */
    void delete() {
        deleted = true;
        directory.remove(this);
        try {
            close("Match " + listing().id() + " was deleted.");
        } finally {
            folder.delete();
        }
    }

    @Override
    public void changed() {
        unattendedTurns = room.members().isEmpty() ? unattendedTurns + 1 : 0;
        super.changed();
    }

    @Override
    boolean isNeeded(MatchControl game) {
        return !room.members().isEmpty()
                || (listing().hasBegun()
                        && game.game().botToMove().isPresent()
                        && unattendedTurns < MOST_UNATTENDED_TURNS);
    }

    @Override
    void closed() {
        if (deleted) {
            return;
        }
        if (room.isOver() && !written.delivered()) {
            room.roster().players().forEach(player -> server.logFailure(() -> deliverRecording(player)));
        }
        server.logFailure(() -> write(room.roster(), false));
    }

    private void deliverRecording(String player) {
        Account account = server.accounts().get(player);
        if (server.accounts().isRegistered(player)
                && !directory.quotaOf(account).isFull()) {
            folder.copyRecording(
                    account.home().recordings(),
                    room.terms().modeId() + "-match-" + listing().id());
        }
    }

    private void write(MatchRoster roster, boolean open) {
        StoredMatch stored = room.stored(roster, open, written.delivered() || (room.isOver() && !open));
        folder.write(stored);
        written = stored;
    }

    @Override
    public boolean recoversFromRecording() {
        return true;
    }

    @Override
    public Map<PlayerData, List<Integer>> resultOwners(PlayerData starter, List<Integer> people) {
        return room.roster().players().stream()
                .filter(server.accounts()::isRegistered)
                .collect(Collectors.toMap(
                        player -> server.data(server.accounts().get(player).home()), room.roster()::seatsOf));
    }
}
