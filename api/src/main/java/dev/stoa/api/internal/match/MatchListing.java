package dev.stoa.api.internal.match;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What anyone on a server may know of a match.
 *
 * @param title the title of its mode
 * @param shared whether it is for several players, and not one player's own game that others may watch
 * @param toMove the name of the seat to move, once every seat is taken and until the game is over
 * @param clock the time that a player has for each move
 * @param deadline when that time runs out for the seat to move
 * @param result how the game ended, as a sentence
 * @param changed when it was created, or last moved on
 * @param present the names of the players and spectators who are looking at it
 */
public record MatchListing(
        String id,
        String modeId,
        String title,
        String creator,
        boolean shared,
        List<SeatHolder> seats,
        Optional<String> toMove,
        Optional<Duration> clock,
        Optional<Instant> deadline,
        Optional<String> result,
        Instant changed,
        List<String> present) {

    public boolean hasPlayer(String player) {
        return seats.stream().anyMatch(seat -> seat.isHeldBy(player));
    }

    /** Whether a player has a seat, or has created the match and it has not begun. */
    public boolean belongsTo(String player) {
        return hasPlayer(player) || (creator.equals(player) && !hasBegun());
    }

    public boolean hasBegun() {
        return seats.stream().noneMatch(SeatHolder::isVacant);
    }

    public boolean isInvited(String player) {
        return seats.stream().anyMatch(seat -> seat.isReservedFor(player));
    }

    public List<SeatHolder> seatsOpenTo(String player) {
        return seats.stream().filter(seat -> seat.isOpenTo(player)).toList();
    }

    public Optional<SeatHolder> mover() {
        return seats.stream()
                .filter(seat -> toMove.equals(Optional.of(seat.seat())))
                .findFirst();
    }

    public boolean isTurnOf(String player) {
        return mover().filter(seat -> seat.isHeldBy(player)).isPresent();
    }

    public List<String> spectators() {
        return present.stream().filter(name -> !hasPlayer(name)).toList();
    }

    /** Such as {@code north: ann, south: open}. */
    public String describeSeats() {
        return seats.stream()
                .map(seat -> (seats.size() > 1 ? seat.seat() + ": " : "") + seat.describe())
                .collect(Collectors.joining(", "));
    }
}
