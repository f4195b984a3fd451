package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.MatchControl;
import dev.stoa.app.platform.match.MatchLock;
import dev.stoa.app.platform.match.SeatSession;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A match on a server, with its room. It opens the game for the first person who comes, and closes it when nobody needs it. A subclass says
 * where the game is kept. The match's lock guards it, and its listing can be read without that.
 */
abstract sealed class HostedMatch permits OwnGame, SharedMatch {
    final ServerParts server;
    final MatchDirectory directory;
    final MatchRoom room;

    private final MatchLock lock;
    private Optional<MatchControl> control = Optional.empty();

    HostedMatch(ServerParts server, MatchDirectory directory, MatchRoom room, MatchLock lock) {
        this.server = server;
        this.directory = directory;
        this.room = room;
        this.lock = lock;
    }

    /** Opens the game for somebody who comes while it is closed. */
    abstract Match reopen();

    /** Whether the open game is to stay open. */
    abstract boolean isNeeded(MatchControl game);

    /** Is called once the game is closed, even if it could not be saved. */
    abstract void closed();

    /** Opens a session for the player's seats: those that they have, or one that they may take. */
    abstract SeatSession join(Visitor visitor, Optional<String> seat);

    final MatchListing listing() {
        return room.view().match();
    }

    /** For what only a shared match can do. */
    final SharedMatch asShared() {
        if (this instanceof SharedMatch shared) {
            return shared;
        }
        throw new RefusedException("This is not a shared match.");
    }

    final SeatSession watch(Visitor visitor) {
        return lock.call(() -> admit(visitor, false));
    }

    /** A player's new session takes the place of their old one, whose connection may be dead without anybody knowing. */
    final SeatSession admit(Visitor visitor, boolean plays) {
        if (plays) {
            room.forgiveDelay(visitor.name());
        }
        MatchControl game = open();
        List<MatchMember> replaced = room.members().stream()
                .filter(old -> plays && old.plays() && old.player().equals(visitor.name()))
                .toList();
        if (plays && replaced.isEmpty() && listing().shared()) {
            room.chat().announce(visitor.name() + " is here.");
        }
        MatchMember member = new MatchMember(this, room, visitor, plays, game);
        room.members().add(member);
        replaced.forEach(old -> old.session().end("You have opened this game on another connection."));
        publish();
        return member.session();
    }

    /** Returns the open game. One that has failed is opened anew, from its last good turn. */
    final MatchControl open() {
        if (control.flatMap(MatchControl::failure).isPresent()) {
            close("The game has failed.");
        }
        if (control.isEmpty()) {
            server.requireUsable(room.terms().modeId(), room.roster().creator());
            attach(reopen());
        }
        return control.orElseThrow();
    }

    /** Takes over a game that has just been started or resumed. Its save is written first, since that names the recording of the turns to come. */
    void attach(Match match) {
        MatchControl game = match.control();
        control = Optional.of(game);
        game.saveNow();
        room.follow(game.game());
    }

    final Optional<MatchControl> control() {
        return control;
    }

    /** Does something to the room of the open game, and shows that to everybody. */
    final void changeRoom(Consumer<MatchControl> change) {
        change.accept(control.orElseThrow());
        publish();
    }

    final void left(MatchMember member) {
        room.members().remove(member);
        if (member.plays()
                && listing().shared()
                && room.members().stream()
                        .noneMatch(other -> other.plays() && other.player().equals(member.player()))
                && !room.roster().seatsOf(member.player()).isEmpty()) {
            room.chat().announce(member.player() + " has gone.");
        }
        publish();
        closeIfIdle();
    }

    /** The game has moved on or failed. */
    public void changed() {
        control.ifPresent(game -> {
            if (game.failure().isEmpty()) {
                room.follow(game.game());
                announceListing();
            }
            if (game.failure().isPresent() || !isNeeded(game)) {
                // The match is in the middle of a change, so it cannot close here.
                server.later(Duration.ZERO, () -> lock.runUnlessBroken(this::closeIfIdle));
            }
        });
    }

    final void publish() {
        announceListing();
        control.ifPresent(MatchControl::wakeSessions);
    }

    private void announceListing() {
        MatchListing before = room.refresh().match();
        room.clock().arm(listing().deadline().filter(any -> room.hasPlayers()), this::timeIsUp);
        directory.events().listingChanged(before, listing());
    }

    private void timeIsUp(Instant deadline) {
        lock.runUnlessBroken(() -> {
            if (room.clock().isArmedFor(deadline)) {
                changeRoom(game -> {
                    room.chat()
                            .announce("Time ran out for "
                                    + listing().mover().orElseThrow().name() + ", so a bot stood in for one move.");
                    game.moveForPerson();
                });
            }
        });
    }

    final void closeIfIdle() {
        if (control.filter(game -> game.failure().isPresent() || !isNeeded(game))
                .isPresent()) {
            close(room.roster().creator() + " has left the game.");
        }
    }

    /** Closes the game, and tells the reason to whoever is still there. It throws if the game could not be saved. */
    final void close(String reason) {
        Optional<MatchControl> closing = control;
        control = Optional.empty();
        List.copyOf(room.members()).forEach(member -> member.session().end(reason));
        if (closing.isPresent()) {
            // A failure is logged when a session meets it, but this match may have had none.
            closing.get().failure().ifPresent(failure -> server.guards()
                    .redactor()
                    .forPlayers(failure, room.terms().modeId()));
            try {
                closing.get().close();
            } finally {
                closed();
            }
        }
    }

    public final MatchLock lock() {
        return lock;
    }
}
