package dev.stoa.api.internal.match;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.view.Scene;
import java.util.List;
import java.util.Optional;

/**
 * A match at one moment, as one session may see it.
 *
 * @param turnId names the turn that a move would answer. It changes with each move and each undo, and never comes back
 * @param viewer the seat whose scene and messages these are; none for a spectator
 * @param waitingFor the seat to move, if it is not this session's
 * @param actions what the viewer can do; none while another seat is to move
 * @param running whether this session's {@link Pace} has the match take another turn
 * @param recentMessages the end of the viewer's log, the news included
 *
 */
public record SeatView(
        long turnId,
        Optional<Seat> viewer,
        Optional<Seat> waitingFor,
        Scene scene,
        List<Action> actions,
        Optional<Outcome> outcome,
        boolean running,
        List<Message> recentMessages,

        MatchNews news) {}
