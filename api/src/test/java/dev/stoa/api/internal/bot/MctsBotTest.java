package dev.stoa.api.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MctsBotTest {
    private static final List<Action> TAKES =
            List.of(Action.of("1", "One"), Action.of("2", "Two"), Action.of("3", "Three"));

    /** A whole game in one number. Once it is below 0 the game is over, and {@code payoffs} reads it. */
    private record Toy(int seats, List<Action> offered, Step step, BiFunction<Integer, Integer, long[]> payoffs)
            implements Rules {
        interface Step {
            int next(int number, String action, Dice dice);
        }

        record State(int number, int turn) {}

        Game at(int number) {
            return restore(Snapshot.of(1, new State(number, 0)), Dice.seeded(0));
        }

        @Override
        public Game start(Dice dice) {
            return restore(Snapshot.of(1, new State(dice.below(3), 0)), dice);
        }

        @Override
        public Game restore(Snapshot saved, Dice dice) {
            return new Game() {
                private State state = saved.as(1, State.class);

                @Override
                public List<Action> actions() {
                    return offered;
                }

                @Override
                public int seatToMove() {
                    return state.turn() % seats;
                }

                @Override
                public void apply(String id, Log log) {
                    state = new State(step.next(state.number(), id, dice), state.turn() + 1);
                }

                @Override
                public Scene view() {
                    throw new AssertionError("A search needs no view.");
                }

                @Override
                public Optional<Outcome> outcome() {
                    return state.number() >= 0
                            ? Optional.empty()
                            : Optional.of(Outcome.of("over", "")
                                    .withPayoffs(payoffs.apply(state.number(), (state.turn() - 1) % seats)));
                }

                @Override
                public Snapshot snapshot() {
                    return Snapshot.of(1, state);
                }
            };
        }
    }

    /** Whoever takes the last stone wins. The number is the stones less one. */
    private static Toy nim(int seats) {
        return new Toy(
                seats,
                TAKES,
                (number, take, dice) -> number - Integer.parseInt(take),
                (number, mover) -> IntStream.range(0, seats)
                        .mapToLong(seat -> seat == mover ? 1 : 0)
                        .toArray());
    }

    private static String choice(Rules rules, Game game, long seed) {
        return new MctsBot(rules, 1000).choose(game, Dice.seeded(seed));
    }

    private static WiredMode wire(Rules rules, Bots bots, Feature... features) {
        GameMode mode = mock(GameMode.class);
        when(mode.info()).thenReturn(ModeInfo.of("toy", "Toy", "A toy.").with(features));
        when(mode.module()).thenReturn(binder -> {
            binder.bind(Rules.class).toInstance(rules);
            binder.bind(Bots.class).toInstance(bots);
        });
        return WiredMode.of(mode, Content.of(), Map.of());
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "6, 2", "7, 3", "9, 1", "10, 2", "11, 3"})
    void itLeavesItsOpponentAMultipleOfFourStones(int stones, String take) {
        assertThat(choice(nim(2), nim(2).at(stones - 1), stones)).isEqualTo(take);
    }

    @Test
    void eachOfThreeSeatsPlaysForItself() {
        // After 1 the next seat would rather end the game with nothing for the first; 2 gives the first a little for
        // sure.
        Toy toy = new Toy(
                3,
                TAKES.subList(0, 2),
                (number, action, dice) -> number == 0 ? (action.equals("1") ? 1 : -1) : -1 - Integer.parseInt(action),
                (end, mover) ->
                        end == -1 ? new long[] {2, 0, 0} : end == -2 ? new long[] {10, 1, 9} : new long[] {0, 5, 0});

        assertThat(choice(toy, toy.at(0), 1)).isEqualTo("2");
    }

    @Test
    void itWeighsChanceWithItsOwnDiceAndLeavesTheGamesAlone() {
        // 1 pays 10 once in ten times, 2 pays 8 half the time, and 3 pays 2.
        Toy bets = new Toy(
                1,
                TAKES,
                (number, bet, dice) -> -1
                        - (bet.equals("1")
                                ? (dice.chance(10) ? 10 : 0)
                                : bet.equals("2") ? (dice.chance(50) ? 8 : 0) : 2),
                (end, mover) -> new long[] {-1 - end});

        for (long seed = 0; seed < 100; seed++) {
            Dice gamesDice = mock(Dice.class);
            assertThat(choice(bets, bets.restore(bets.at(0).snapshot(), gamesDice), seed))
                    .isEqualTo("2");
            verifyNoInteractions(gamesDice);
        }
    }

    @Test
    void noBotsMoveDependsOnASecret() {
        Toy guessing = new Toy(
                1, TAKES, (secret, guess, dice) -> Integer.parseInt(guess) == secret + 1 ? -2 : -1, (end, mover) ->
                        new long[] {-1 - end});
        Rules secretive = mock(Rules.class);
        when(secretive.imagine(any(), anyInt(), any())).thenAnswer(call -> guessing.start(call.getArgument(2)));
        Bot cheat = (game, dice) -> "" + (game.snapshot().as(1, Toy.State.class).number() + 1);
        WiredMode mode = wire(secretive, Bots.of("cheat", cheat), Feature.SECRETS, Feature.PAYOFFS);

        for (String bot : List.of("cheat", "mcts:50")) {
            assertThat(IntStream.range(0, 3)
                            .mapToObj(secret -> mode.bot(bot).choose(guessing.at(secret), Dice.seeded(7)))
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void itTypesTheBestOfItsSamples() {
        Action say = Action.of("say", "Say").typing("What?", 9, List.of("no", "please", "now"));
        Toy toy = new Toy(1, List.of(say), (number, id, dice) -> -id.length(), (end, mover) -> new long[] {-end});

        assertThat(choice(toy, toy.at(0), 1)).isEqualTo("say:please");
    }

    @Test
    void anEndlessGameStillGetsAMove() {
        Toy endless = new Toy(2, TAKES, (number, id, dice) -> 0, (end, mover) -> new long[2]);

        assertThat(new MctsBot(endless, 5).choose(endless.at(0), Dice.seeded(1)))
                .isIn("1", "2", "3");
    }

    @Test
    void theSameDiceGiveTheSameMovesInEveryRelease() {
        assertThat(LongStream.range(0, 12)
                        .mapToObj(seed -> new MctsBot(nim(3), 40).choose(nim(3).at(30), Dice.seeded(seed)))
                        .collect(Collectors.joining()))
                .isEqualTo("211322323231");
    }

    @Test
    void onlyAModeWithPayoffsHasItAndItsOwnBotsComeFirst() {
        Bots own = Bots.of("eager", (game, dice) -> "3");

        assertThat(wire(nim(2), own, Feature.PAYOFFS).bots().names())
                .containsExactly("eager", "mcts", "search", "random");
        assertThatThrownBy(() -> wire(nim(2), own).bot("mcts:10"))
                .hasMessageStartingWith("The mode 'toy' has no bot 'mcts:10'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-1", "many", "200001", "99999999999"})
    void itsPlayoutsHaveLimits(String playouts) {
        assertThatThrownBy(
                        () -> wire(nim(2), Bots.onlyRandom(), Feature.PAYOFFS).bot("mcts:" + playouts))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining("from 1 to 200000 playouts");
    }
}
