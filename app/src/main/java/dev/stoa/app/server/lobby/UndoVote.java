package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.app.platform.match.MatchControl;
import dev.stoa.app.server.account.Account;
import dev.stoa.data.server.MatchRoster;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A player's request to take their last move back, which needs the consent of all the others. The match's lock guards it. */
final class UndoVote {
    private final ChatLog chat;
    private Optional<RoomView.UndoRequest> request = Optional.empty();

    UndoVote(ChatLog chat) {
        this.chat = chat;
    }

    Optional<RoomView.UndoRequest> request() {
        return request;
    }

    /** Opens the vote, or agrees if it waits for this player. With the last consent, the move is taken back. */
    void askOrAgree(Account account, MatchRoster roster, MatchControl match) {
        String player = account.name();
        if (request.isEmpty()) {
            ChatLog.requireAllowance(account);
            match.game().checkUndo(Set.copyOf(roster.seatsOf(player)));
            request = Optional.of(new RoomView.UndoRequest(player, roster.players()));
            chat.announce(player + " asks to take their last move back. To agree, undo too; to refuse, play on.");
        } else if (!request.get().awaited().contains(player)) {
            throw new RefusedException(
                    "Waiting for " + String.join(" and ", request.get().awaited()) + " to agree.");
        }
        String asker = request.get().player();
        List<String> awaited = request.get().awaited().stream()
                .filter(other -> !other.equals(player))
                .toList();
        request = Optional.of(new RoomView.UndoRequest(asker, awaited)).filter(any -> !awaited.isEmpty());
        if (!asker.equals(player)) {
            chat.announce(player + " agrees.");
        }
        if (awaited.isEmpty()) {
            match.undoLastMoveOf(Set.copyOf(roster.seatsOf(asker)));
            chat.announce("The last move of " + asker + " is taken back.");
        }
    }

    void refuse(String player) {
        if (request.filter(open -> open.awaited().contains(player)).isEmpty()) {
            throw new RefusedException("Nobody has asked you to take a move back.");
        }
        request = Optional.empty();
        chat.announce(player + " refuses, so the move stands.");
    }

    /** A person has moved, or the seats have changed. */
    void lapse() {
        request = Optional.empty();
    }
}
