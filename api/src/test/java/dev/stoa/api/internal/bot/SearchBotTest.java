package dev.stoa.api.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SearchBotTest {
    /** A game for two whose position is the moves so far. A move is one character, and {@code result} is the first seat's payoff once there is one. */
    private record Moves(Function<String, String> offered, Function<String, OptionalInt> result) implements Rules {
        record State(String moves) {}

        Game at(String moves) {
            return restore(Snapshot.of(1, new State(moves)), Dice.seeded(0));
        }

        @Override
        public Game start(Dice dice) {
            return at("");
        }

        @Override
        public Game restore(Snapshot saved, Dice dice) {
            return new Game() {
                private String moves = saved.as(1, State.class).moves();

                @Override
                public List<Action> actions() {
                    return offered.apply(moves)
                            .chars()
                            .mapToObj(Character::toString)
                            .map(id -> Action.of(id, id))
                            .toList();
                }

                @Override
                public int seatToMove() {
                    return moves.length() % 2;
                }

                @Override
                public void apply(String id, Log log) {
                    moves += id;
                }

                @Override
                public Scene view() {
                    throw new AssertionError("A search needs no view.");
                }

                @Override
                public Optional<State> observation(int seat) {
                    return Optional.of(new State(seat == 0 ? moves : ""));
                }

                @Override
                public Optional<Outcome> outcome() {
                    return result.apply(moves).stream()
                            .mapToObj(first -> Outcome.of("over", "").withPayoffs(first, -first))
                            .findFirst();
                }

                @Override
                public Snapshot snapshot() {
                    return Snapshot.of(1, new State(moves));
                }
            };
        }
    }

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    private static List<String> choices(Bot bot, Game game) {
        return LongStream.range(0, 20)
                .mapToObj(seed -> bot.choose(game, Dice.seeded(seed)))
                .toList();
    }

    private static Bot search(Rules rules, int playouts) {
        return new SearchBot(rules, 2, false, OptionalInt.of(playouts));
    }

    @Test
    void itTakesAWinInOneThatItsPlayoutsNeverReach() {
        Moves game = new Moves(
                moves -> LETTERS,
                moves -> moves.equals("q")
                        ? OptionalInt.of(1)
                        : moves.length() > 3 ? OptionalInt.of(0) : OptionalInt.empty());

        assertThat(choices(search(game, 1), game.at(""))).containsOnly("q");
    }

    @Test
    void itStopsALossInOne() {
        Moves game = new Moves(
                moves -> LETTERS,
                moves -> moves.matches("[^k]w")
                        ? OptionalInt.of(-1)
                        : moves.length() > 3 ? OptionalInt.of(0) : OptionalInt.empty());

        assertThat(choices(search(game, 5), game.at(""))).containsOnly("k");
    }

    @Test
    void itKeepsAProofThatTheAverageHides() {
        // After a, every reply loses to one move and beats all the others. After b, the game is drawn.
        Moves game = new Moves(
                moves -> moves.isEmpty() ? "ab" : "cdefghij",
                moves -> moves.equals("b")
                        ? OptionalInt.of(0)
                        : moves.length() == 3
                                ? OptionalInt.of(moves.charAt(1) == moves.charAt(2) ? 1 : -1)
                                : OptionalInt.empty());

        assertThat(choices(search(game, 300), game.at(""))).containsOnly("a");
        assertThat(choices(new MctsBot(game, 300), game.at(""))).containsOnly("b");
    }

    @Test
    void itFollowsAnEvaluationInAGameThatRandomPlayNeverEnds() {
        Moves endless = new Moves(moves -> "abcd", moves -> OptionalInt.empty());
        Rules evaluating = new Rules() {
            @Override
            public Game start(Dice dice) {
                return endless.start(dice);
            }

            @Override
            public Game restore(Snapshot saved, Dice dice) {
                return endless.restore(saved, dice);
            }

            @Override
            public OptionalDouble evaluate(Game game, int seat) {
                return OptionalDouble.of(
                        game.snapshot().as(1, Moves.State.class).moves().startsWith("c") == (seat == 0) ? 1 : 0);
            }
        };

        assertThat(choices(search(evaluating, 50), endless.at(""))).containsOnly("c");
    }

    @Test
    void itHidesWhereTheOtherSeatHasOnlyOneGuess() {
        Moves boxes = new Moves(
                moves -> moves.isEmpty() ? "d1234" : "1234",
                moves -> moves.equals("d")
                        ? OptionalInt.of(0)
                        : moves.length() == 2
                                ? OptionalInt.of(moves.charAt(0) == moves.charAt(1) ? -1 : 1)
                                : OptionalInt.empty());

        assertThat(choices(new SearchBot(boxes, 2, true, OptionalInt.empty()), boxes.at("")))
                .doesNotContain("d")
                .contains("1", "2", "3", "4");
        assertThat(choices(new MctsBot(boxes, 1000), boxes.at(""))).containsOnly("d");
    }
}
