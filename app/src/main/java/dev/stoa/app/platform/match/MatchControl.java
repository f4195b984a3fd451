package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** A server's handle on a match, which keeps it open with or without sessions. Callers hold the match's lock. */
public final class MatchControl {
    private final Match match;
    private final SeatedGame game;

    MatchControl(Match match, SeatedGame game) {
        this.match = match;
        this.game = game;
    }

    public SeatSession join(Set<Integer> seats, Membership membership) {
        return match.join(seats, Optional.of(membership));
    }

    public SeatedGame game() {
        return game;
    }

    public Optional<HostException> failure() {
        return match.failure();
    }

    /** Has the bots move after this wait at the latest, whether or not any session follows them. */
    public void keepBotsMoving(Duration wait) {
        match.autoPlayer().setStandingWait(wait);
    }

    /** Lets nobody move while a seat has no player; with no seat, lets the game go on. */
    public void holdFor(OptionalInt vacantSeat) {
        match.holdFor(vacantSeat);
    }

    /** Has a bot play a person's seat from now on. */
    public void handToBot(int seat, String bot) {
        game.handToBot(seat, bot);
        match.seatsChanged();
    }

    /** Has the default bot make the move of the person who is to move, unless that person is quicker. */
    public void moveForPerson() {
        game.standIn();
        match.autoPlayer().schedule();
    }

    /** Takes back the last move of one of some seats, and all that followed it. */
    public void undoLastMoveOf(Set<Integer> seats) {
        match.rewind(seats);
    }

    /** Wakes the sessions, for a change in their room. */
    public void wakeSessions() {
        match.roomChanged();
    }

    /** Waits until the game is on the disk, and returns why it is not, if it is not. */
    public Optional<String> saveNow() {
        return match.store().saveNow();
    }

    public Optional<String> saveName() {
        return match.store().saveName();
    }

    /** Closes the match, whose sessions must have left. */
    public void close() {
        match.close();
    }
}
