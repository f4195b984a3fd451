package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.data.server.MatchRoster;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Who may take, give up and fill the seats of a shared match. Each method returns the roster that follows, or refuses. */
final class SeatRules {
    private SeatRules() {}

    /** Gives a player the seat that they name, or else the seats that are kept for them, or else the first open one. */
    static MatchRoster take(MatchRoster roster, String player, Optional<String> wanted, String matchId) {
        if (roster.gone().contains(player)) {
            throw new HostException("You have left match " + matchId + " for good, but you can watch it.");
        }
        List<SeatHolder> open =
                roster.seats().stream().filter(seat -> seat.isOpenTo(player)).toList();
        if (open.isEmpty()) {
            throw new HostException("Match " + matchId + " has no seat that is open to you, but you can watch it.");
        }
        List<String> names = open.stream().map(SeatHolder::seat).toList();
        if (wanted.filter(name -> !names.contains(name)).isPresent()) {
            throw new HostException("Match " + matchId + " has no open seat " + Problem.quote(wanted.get())
                    + ". You can take: " + String.join(", ", names) + ".");
        }
        Predicate<SeatHolder> reserved = seat -> seat.isReservedFor(player);
        if (open.stream().filter(reserved).anyMatch(seat -> wanted.orElse(seat.seat())
                .equals(seat.seat()))) {
            return roster.with(reserved, SeatHolder.Kind.PLAYER, player);
        }
        return roster.with(reserved, SeatHolder.Kind.OPEN, "")
                .with(seat -> seat.seat().equals(wanted.orElse(names.get(0))), SeatHolder.Kind.PLAYER, player);
    }

    /** Returns nothing if the match is to be deleted: its creator leaves before it has begun, or its last player after. */
    static Optional<MatchRoster> leave(MatchRoster roster, String player, String bot) {
        if (roster.creator().equals(player) && roster.firstVacant().isPresent()) {
            return Optional.empty();
        }
        if (!roster.seatsOf(player).isEmpty()) {
            return Optional.of(roster.without(player, bot)).filter(SeatRules::hasPeople);
        }
        if (roster.indexesOf(seat -> seat.isReservedFor(player)).isEmpty()) {
            throw new RefusedException("You have no seat in this match.");
        }
        return Optional.of(roster.with(seat -> seat.isReservedFor(player), SeatHolder.Kind.OPEN, ""));
    }

    static MatchRoster fillWithBots(MatchRoster roster, String player, String bot) {
        if (roster.firstVacant().isEmpty()) {
            throw new RefusedException("The match has begun.");
        }
        if (!roster.creator().equals(player)) {
            throw new RefusedException("Only " + roster.creator() + ", who created the match, can begin it with bots.");
        }
        if (roster.players().isEmpty()) {
            throw new RefusedException("Nobody has taken a seat yet.");
        }
        return roster.with(SeatHolder::isVacant, SeatHolder.Kind.BOT, bot);
    }

    private static boolean hasPeople(MatchRoster roster) {
        return !roster.players().isEmpty() || roster.firstVacant().isPresent();
    }
}
