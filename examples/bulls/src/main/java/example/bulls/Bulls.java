package example.bulls;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The rules. */
final class Bulls implements Game {
    static final List<String> SEATS = List.of("first", "second");
    static final int ROUNDS = 10;

    /** The hidden codes by seat, and the guesses of both seats in turn. */
    record State(List<String> codes, List<String> guesses) {}

    /** A guess that all have heard, with its answer. */
    record Clue(String guess, Answer answer) {}

    private final List<String> codes;
    private final List<String> guesses;

    Bulls(State state) {
        codes = new ArrayList<>(state.codes());
        guesses = new ArrayList<>(state.guesses());
    }

    State state() {
        return new State(List.copyOf(codes), List.copyOf(guesses));
    }

    @Override
    public int seatToMove() {
        return (codes.size() + guesses.size()) % 2;
    }

    boolean hiding() {
        return codes.size() < SEATS.size();
    }

    @Override
    public List<Action> actions() {
        return List.of(
                hiding()
                        ? Action.of("hide", "Hide")
                                .typing("Type four different digits to hide.", Answer.DIGITS, Answer.CODES)
                        : Action.of("guess", "Guess")
                                .typing("Type four different digits to guess.", Answer.DIGITS, Answer.CODES));
    }

    @Override
    public void apply(String actionId, Log log) {
        String code = Action.require(actions(), actionId).typedText();
        if (!code.matches("[0-9]{4}")) {
            throw new RefusedException("It takes four digits, such as 0472.");
        }
        if (Collections.binarySearch(Answer.CODES, code) < 0) {
            throw new RefusedException("The four digits must all differ.");
        }
        int seat = seatToMove();
        if (hiding()) {
            codes.add(code);
            log.to(seat).say(Style.INFO, () -> "Your code is " + code + ".");
            log.say(() -> name(seat) + " has hidden a code.");
        } else {
            guesses.add(code);
            log.say(() -> name(seat) + " guesses " + code + ": "
                    + Answer.to(code, codes.get(1 - seat)).inWords() + ".");
        }
    }

    List<Clue> cluesOf(int seat) {
        List<Clue> clues = new ArrayList<>();
        for (int i = seat; i < guesses.size(); i += 2) {
            clues.add(new Clue(guesses.get(i), Answer.to(guesses.get(i), codes.get(1 - seat))));
        }
        return clues;
    }

    /** The codes that fit all that a seat has been told. */
    List<String> suspectsOf(int seat) {
        List<String> suspects = Answer.CODES;
        for (Clue clue : cluesOf(seat)) {
            suspects = suspects.stream()
                    .filter(code -> Answer.to(clue.guess(), code).equals(clue.answer()))
                    .toList();
        }
        return suspects;
    }

    int roundsPlayed() {
        return guesses.size() / 2;
    }

    /** Whether the seat's last guess was right. */
    boolean hasFound(int seat) {
        int made = (guesses.size() + 1 - seat) / 2;
        return made > 0 && guesses.get(2 * (made - 1) + seat).equals(codes.get(1 - seat));
    }

    @Override
    public Optional<Outcome> outcome() {
        if (guesses.size() % 2 == 1 || (!hasFound(0) && !hasFound(1) && roundsPlayed() < ROUNDS)) {
            return Optional.empty();
        }
        int lead = Boolean.compare(hasFound(0), hasFound(1));
        int winner = lead > 0 ? 0 : 1;
        Outcome end = lead == 0
                ? Outcome.of("draw", hasFound(0) ? "Both found it in the same round." : "Neither code was found.")
                : Outcome.of(SEATS.get(winner), name(winner) + " wins in round " + roundsPlayed() + ".");
        return Optional.of(end.withPayoffs(lead, -lead).withScores(score(0), score(1)));
    }

    private long score(int seat) {
        return hasFound(seat) ? 10L * (ROUNDS - roundsPlayed() + 1) + (hasFound(1 - seat) ? 0 : 100) : 0;
    }

    @Override
    public void measure(Metrics metrics) {
        metrics.put("rounds", roundsPlayed());
    }

    @Override
    public Optional<Observation> observation(int seat) {
        return Optional.of(
                new Observation(codes.stream().skip(seat).findFirst(), guessesOf(seat), guessesOf(1 - seat)));
    }

    private List<Observation.Guess> guessesOf(int seat) {
        return cluesOf(seat).stream()
                .map(clue -> new Observation.Guess(
                        clue.guess(), clue.answer().bulls(), clue.answer().cows()))
                .toList();
    }

    @Override
    public Scene view() {
        return BullsView.of(this, seat -> false);
    }

    @Override
    public Scene view(int viewer) {
        return BullsView.of(this, seat -> seat == viewer);
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(1, state());
    }

    static String name(int seat) {
        return seat == 0 ? "First" : "Second";
    }
}
