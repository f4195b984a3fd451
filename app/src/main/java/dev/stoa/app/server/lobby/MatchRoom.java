package dev.stoa.app.server.lobby;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.data.server.MatchProgress;
import dev.stoa.data.server.MatchRoster;
import dev.stoa.data.server.MatchTerms;
import dev.stoa.data.server.StoredMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The people at a match: who has the seats, who is there, the chat, the clock and a vote on undo. It keeps a view of all that, which any
 * thread may read. The match's lock guards the rest.
 */
final class MatchRoom {
    private final String id;
    private final MatchTerms terms;
    private final boolean shared;
    private final ServerParts server;
    private final ChatLog chat;
    private final UndoVote undo;
    private final MoveClock clock;
    private final List<MatchMember> members = new ArrayList<>();
    private MatchRoster roster;
    private volatile MatchProgress progress;
    private volatile RoomView view;

    MatchRoom(String id, StoredMatch stored, boolean shared, ServerParts server) {
        this.id = id;
        this.terms = stored.terms();
        this.shared = shared;
        this.server = server;
        this.chat = new ChatLog(stored.chat());
        this.undo = new UndoVote(chat);
        this.clock = new MoveClock(terms.clock(), server);
        this.roster = stored.roster();
        this.progress = clock.withGrace(stored.progress());
        this.view = describe();
    }

    RoomView view() {
        return view;
    }

    MatchTerms terms() {
        return terms;
    }

    MatchRoster roster() {
        return roster;
    }

    ChatLog chat() {
        return chat;
    }

    UndoVote undo() {
        return undo;
    }

    MoveClock clock() {
        return clock;
    }

    List<MatchMember> members() {
        return members;
    }

    boolean isOver() {
        return progress.result().isPresent();
    }

    /** Whether somebody is there who is more than a spectator. */
    boolean hasPlayers() {
        return members.stream().anyMatch(MatchMember::plays);
    }

    /** Returns the match as it was last shown, for one that has hung. Unlike the rest, it needs no lock. */
    StoredMatch lastShown(StoredMatch written) {
        return new StoredMatch(
                terms,
                written.roster(),
                progress,
                view.lines().stream().filter(line -> line.speaker().isPresent()).toList(),
                true,
                written.delivered());
    }

    StoredMatch stored(MatchRoster seats, boolean interrupted, boolean delivered) {
        return new StoredMatch(terms, seats, progress, chat.spoken(), interrupted, delivered);
    }

    void setRoster(MatchRoster next) {
        boolean begins = roster.firstVacant().isPresent() && next.firstVacant().isEmpty();
        roster = next;
        undo.lapse();
        if (begins) {
            chat.announce("All the seats are taken, and the match begins.");
        }
    }

    /** A player who comes to their move while no other is there has kept nobody waiting. */
    void forgiveDelay(String player) {
        if (!hasPlayers() && view.match().isTurnOf(player)) {
            progress = clock.withGrace(progress);
        }
    }

    /** Notes where the game stands. */
    void follow(SeatedGame game) {
        Optional<String> result = game.outcome().map(Outcome::headline);
        Optional<String> toMove = game.seat(game.seatToMove())
                .map(Seat::name)
                .filter(any -> result.isEmpty() && roster.firstVacant().isEmpty());
        MatchProgress now = new MatchProgress(game.game().turn(), toMove, result, progress.since());
        if (!now.equals(progress)) {
            if (personToMove() || result.isPresent()) {
                undo.lapse();
            }
            progress = now.at(server.clock().instant());
        }
    }

    private boolean personToMove() {
        return roster.seats().stream()
                .anyMatch(seat -> seat.kind() == SeatHolder.Kind.PLAYER
                        && progress.toMove().equals(Optional.of(seat.seat())));
    }

    /** Makes the view anew, and returns the one before. */
    RoomView refresh() {
        RoomView before = view;
        view = describe();
        return before;
    }

    private RoomView describe() {
        MatchListing listing = new MatchListing(
                id,
                terms.modeId(),
                terms.title(),
                roster.creator(),
                shared,
                roster.seats(),
                progress.toMove(),
                terms.clock(),
                clock.deadline(progress).filter(any -> personToMove()),
                progress.result(),
                progress.time(),
                members.stream().map(MatchMember::player).distinct().toList());
        return new RoomView(listing, chat.lines(), undo.request());
    }
}
