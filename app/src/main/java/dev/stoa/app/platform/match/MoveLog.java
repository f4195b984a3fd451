package dev.stoa.app.platform.match;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.store.Digest;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.text.DebugLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The moves of a game from its start. Playing them again gives any earlier position, for undo, and a score's recording. */
final class MoveLog {
    private final List<MoveHistory.Move> moves;

    /** Telling a decision from an automatic move takes a scene. In a game that is never saved, that can wait until an undo asks. */
    private final boolean saved;

    private boolean assisted;
    private boolean hinted;
    /** Whether the content may change, so that any mode's moves are needed. */
    private boolean reloadable;
    /** All the moves from before a change of content that cut the game short. A later change may let them apply again, until a person moves. */
    private List<MoveHistory.Move> beforeTheCut = List.of();

    /** Is called for each turn that is played again. */
    interface Listener<E extends Exception> {
        void played(RunningGame game, String actionId, List<Message> messages) throws E;
    }

    MoveLog(MoveHistory history) {
        this(history, true);
    }

    private MoveLog(MoveHistory history, boolean saved) {
        this.moves = new ArrayList<>(history.moves());
        this.assisted = history.assisted();
        this.hinted = history.hinted();
        this.saved = saved;
    }

    static MoveLog neverSaved() {
        return new MoveLog(MoveHistory.NONE, false);
    }

    /** Whether an undo may stop at the move that a person is about to make. */
    boolean mayBeDecision(RunningGame game, String actionId) {
        return !saved || !isAutomatic(game, actionId);
    }

    private static boolean isAutomatic(RunningGame game, String actionId) {
        return game.scene(OptionalInt.of(game.seatToMove())).autoAction().equals(Optional.of(actionId));
    }

    private boolean nextIsDecisionOf(RunningGame earlier, Set<Integer> seats) {
        if (earlier.turn() >= moves.size()) {
            return false;
        }
        MoveHistory.Move next = moves.get((int) earlier.turn());
        return next.decision()
                && seats.contains(earlier.seatToMove())
                && (saved || !isAutomatic(earlier, next.action()));
    }

    static boolean isNeededBy(ModeInfo mode) {
        return mode.has(Feature.UNDO) || mode.has(Feature.SCORES);
    }

    boolean isKeptFor(ModeInfo mode) {
        return reloadable || isNeededBy(mode);
    }

    /** A game whose content may change counts as assisted. */
    void allowReloading() {
        reloadable = true;
        assisted = true;
    }

    /** Plays the moves in a fresh game as far as they apply, and returns all of them. Nothing here changes if the mode fails. */
    List<MoveHistory.Move> playAsFarAsTheyApply(RunningGame fresh, Consumer<List<Message>> told) {
        List<MoveHistory.Move> all = beforeTheCut.isEmpty() ? List.copyOf(moves) : beforeTheCut;
        try {
            all.forEach(move -> told.accept(fresh.apply(move.action())));
        } catch (RefusedException noLongerApplies) {
            DebugLog.trace(noLongerApplies);
        }
        return all;
    }

    /** Takes the first of some moves as the game's, and remembers them all. */
    void cutTo(List<MoveHistory.Move> all, int applied) {
        moves.clear();
        moves.addAll(all.subList(0, applied));
        beforeTheCut = applied < all.size() ? all : List.of();
    }

    void add(String actionId, boolean decision, boolean byPerson) {
        beforeTheCut = byPerson ? List.of() : beforeTheCut;
        moves.add(new MoveHistory.Move(actionId, decision));
    }

    void markAssisted() {
        assisted = true;
    }

    boolean assisted() {
        return assisted;
    }

    void markHinted() {
        assisted = true;
        hinted = true;
    }

    boolean hinted() {
        return hinted;
    }

    MoveHistory history(boolean resultPending) {
        return new MoveHistory(List.copyOf(moves), assisted, resultPending, hinted);
    }

    /** Goes back to before the last decision of one of some seats, and gives the game as it was then. */
    RunningGame takeBack(RunningGame game, Set<Integer> seats, Consumer<List<Message>> told) {
        moves.subList(lastDecisionOf(game, seats), moves.size()).clear();
        beforeTheCut = List.of();
        assisted = true;
        return replay(restart(game), (earlier, actionId, messages) -> told.accept(messages));
    }

    /** Finds the move that an undo would take back, or refuses with the reason why there is none. */
    int lastDecisionOf(RunningGame game, Set<Integer> seats) {
        RefusedException none = new RefusedException("There is no move to take back.");
        if (moves.stream().noneMatch(MoveHistory.Move::decision)) {
            throw none;
        }
        if (!isComplete(game)) {
            throw new RefusedException("No move can be taken back, since the save lacks the game's first moves.");
        }
        RunningGame fresh = restart(game);
        List<Boolean> decisions = new ArrayList<>(List.of(nextIsDecisionOf(fresh, seats)));
        if (!leadsTo(
                game.position(),
                fresh,
                (earlier, actionId, messages) -> decisions.add(nextIsDecisionOf(earlier, seats)))) {
            throw new RefusedException("No move can be taken back, since the mode has changed after this game began.");
        }
        return IntStream.range(0, moves.size()).filter(decisions::get).max().orElseThrow(() -> none);
    }

    /** Whether it has a move for each of a game's turns. */
    boolean isComplete(RunningGame game) {
        return moves.size() == game.turn();
    }

    /** Plays the moves in a fresh game, and tells whether they end at a position. Under changed rules they may not. */
    <E extends Exception> boolean leadsTo(GamePosition end, RunningGame fresh, Listener<E> listener) throws E {
        try {
            return replay(fresh, listener).position().fingerprint().equals(end.fingerprint());
        } catch (RefusedException otherRules) {
            return false;
        }
    }

    static RunningGame restart(RunningGame game) {
        return RunningGame.start(game.configured(), game.seed());
    }

    private <E extends Exception> RunningGame replay(RunningGame fresh, Listener<E> listener) throws E {
        for (MoveHistory.Move move : moves) {
            listener.played(fresh, move.action(), fresh.apply(move.action()));
        }
        return fresh;
    }

    /** A name that only the same game has. */
    String digest(RunningGame game) {
        return Digest.of(Mapper.write(history(false)), Mapper.write(game.position()));
    }
}
