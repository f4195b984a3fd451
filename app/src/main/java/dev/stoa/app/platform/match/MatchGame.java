package dev.stoa.app.platform.match;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What a match plays: a game with players in its seats, or a recording. The defaults are those of a recording, which has no
 * seats, so that any session may step through it. Seats are given by index. Only the match's lock guards the position.
 */
public interface MatchGame {
    ModeInfo info();

    long seed();

    /** The game as the mode plays it. A recording has none once it differs from today's rules. */
    Optional<RunningGame> running();

    /** What a seat sees, or with none, what everyone may see. */
    Scene scene(OptionalInt viewer);

    /** What the seat to move can do. */
    List<Action> actions();

    Optional<Outcome> outcome();

    /** Takes the turn of whoever is to move, and tells the log what happened. */
    void apply(String actionId, TurnLog log);

    /** What would start the same game again. */
    default Optional<NewGame> rematch() {
        return Optional.empty();
    }

    default List<Seat> seats() {
        return List.of();
    }

    /** The seats that people take, in order. */
    default List<Integer> people() {
        return List.of();
    }

    /** The seat to move, or once the game is over, the one that moved last. */
    default OptionalInt seatToMove() {
        return OptionalInt.empty();
    }

    /** The seat of the person who is to move, or else of the one who moved last. */
    default OptionalInt latestPerson() {
        return OptionalInt.empty();
    }

    default Optional<Seat> seat(OptionalInt index) {
        return index.isPresent() ? Optional.of(seats().get(index.getAsInt())) : Optional.empty();
    }

    default Optional<Seat> botToMove() {
        return seat(seatToMove()).filter(seat -> !seat.isHuman() && outcome().isEmpty());
    }

    /** Returns the work of asking the bot to move. It is done on a copy of the game, so any thread may do it. */
    default Supplier<String> botMoveJob() {
        throw new RefusedException("No bot is to move.");
    }

    /** Returns the work of asking the default bot for advice, also on a copy. The game then counts as assisted. */
    default Supplier<Hint> hintJob() {
        throw new RefusedException("This game has no hints.");
    }

    /** Takes back the last decision of one of some seats and all that followed, and returns the latest messages that stand. */
    default List<Message> undo(Set<Integer> seats) {
        throw new RefusedException("This game has no undo.");
    }

    default void close() {}

    /** Whether a person has asked for a hint in this game. */
    default boolean hinted() {
        return false;
    }
}
