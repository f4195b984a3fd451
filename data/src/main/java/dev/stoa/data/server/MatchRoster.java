package dev.stoa.data.server;

import dev.stoa.api.internal.match.SeatHolder;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who sits in a match on a server. Immutable.
 *
 * @param seats in the game's order
 * @param gone the players who have left a seat for good. They have seen its secrets, so they may take no other
 */
public record MatchRoster(String creator, List<SeatHolder> seats, List<String> gone) {
    /** The players who have seats, each once. */
    public List<String> players() {
        return seats.stream()
                .filter(seat -> seat.kind() == SeatHolder.Kind.PLAYER)
                .map(SeatHolder::name)
                .distinct()
                .toList();
    }

    public List<Integer> indexesOf(Predicate<SeatHolder> wanted) {
        return IntStream.range(0, seats.size())
                .filter(index -> wanted.test(seats.get(index)))
                .boxed()
                .toList();
    }

    public List<Integer> seatsOf(String player) {
        return indexesOf(seat -> seat.isHeldBy(player));
    }

    public OptionalInt firstVacant() {
        return indexesOf(SeatHolder::isVacant).stream()
                .mapToInt(Integer::intValue)
                .findFirst();
    }

    /** Gives some of the seats another holder. */
    public MatchRoster with(Predicate<SeatHolder> which, SeatHolder.Kind kind, String name) {
        return new MatchRoster(
                creator,
                seats.stream()
                        .map(seat -> which.test(seat) ? new SeatHolder(seat.seat(), kind, name) : seat)
                        .toList(),
                gone);
    }

    /** Gives a player's seats to a bot for good. */
    public MatchRoster without(String player, String bot) {
        return new MatchRoster(
                creator,
                with(seat -> seat.isHeldBy(player), SeatHolder.Kind.BOT, bot).seats,
                Stream.concat(gone.stream(), Stream.of(player)).toList());
    }
}
