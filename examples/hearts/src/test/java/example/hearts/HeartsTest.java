package example.hearts;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.mode.WiredMode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeartsTest {
    private final WiredMode mode = WiredMode.of(new HeartsMode(), Content.of(), Map.of());

    private static long cards(String ids) {
        return Deck.setOf(Stream.of(ids.split(" ")).map(Deck::withId).toList());
    }

    /** South leads, after the passing. What is in no hand counts as taken, by the seat {@code taker}. */
    private static Hearts table(int taker, String... hands) {
        long[] held = Stream.of(hands).mapToLong(HeartsTest::cards).toArray();
        long[] taken = new long[4];
        taken[taker] = Deck.ALL & ~LongStream.of(held).sum();
        Trick earlier = new Trick(0, Deck.list(taken[taker]).subList(0, 4));
        return new Hearts(
                100,
                new int[4],
                new Deal(new Deal.Saved(0, held, new long[4], taken, new long[4], 4, Trick.ledBy(0), earlier)),
                Dice.seeded(1));
    }

    private static Hearts play(Hearts game, String ids) {
        Stream.of(ids.split(" ")).forEach(id -> game.apply("play:" + id, Log.silent()));
        return game;
    }

    private static String legal(Game game) {
        return game.actions().stream()
                .filter(Action::enabled)
                .map(action -> action.cards().get(0))
                .collect(Collectors.joining(" "));
    }

    private void step(Game game, String bot, Dice dice) {
        game.apply(mode.bot(bot).choose(game, dice), Log.silent());
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 3", "2, 2"})
    void threeCardsGoLeftThenRightThenAcross(int number, int receiver) {
        Hearts game = new Hearts(100, new int[4], Deal.shuffled(number, Dice.seeded(1)), Dice.seeded(1));
        List<String> three =
                game.actions().get(0).selection().orElseThrow().enabledIds().subList(0, 3);
        game.apply("pass:" + String.join(",", three), Log.silent());
        IntStream.range(0, 3).forEach(other -> step(game, "random", Dice.seeded(other)));

        long passed = cards(String.join(" ", three));
        assertEquals(passed, game.deal.hands[receiver] & passed);
        assertEquals("2c", legal(game));
    }

    @Test
    void theFourthDealHasNoPassing() {
        assertEquals("2c", legal(new Hearts(100, new int[4], Deal.shuffled(3, Dice.seeded(1)), Dice.seeded(1))));
    }

    @Test
    void theSuitIsFollowedAndItsHighestCardWins() {
        Hearts game = play(table(0, "5d 2c", "9d ac", "as 3c", "7d 4c"), "5d");
        assertEquals("9d", legal(game));
        assertEquals("3c as", legal(play(game, "9d")));
        assertEquals(1, play(game, "as 7d").seatToMove());
    }

    @Test
    void noHeartIsLedOrThrownOnTheFirstTrickWhileThereIsAChoice() {
        long[] hands = {cards("2c 3d 2h"), cards("4d qs 3h"), cards("4h 5h 6h"), cards("3c 4c 5c")};
        Hearts game = new Hearts(
                100,
                new int[4],
                new Deal(new Deal.Saved(
                        0, hands, new long[4], new long[4], new long[4], 4, Trick.ledBy(0), Trick.ledBy(0))),
                Dice.seeded(1));
        assertEquals("4d", legal(play(game, "2c")));
        assertEquals("4h 5h 6h", legal(play(game, "4d")));

        Hearts later = table(0, "2c 2h 3h 4h", "3c 5h 6h 7h", "4c 8h 9h th", "jh qh kh ah");
        assertEquals("2c", legal(later));
    }

    @Test
    void heartsCountOneAndTheQueenThirteen() {
        assertArrayEquals(new int[] {11, 15, 0, 0}, play(table(0, "2s", "qs", "2h", "3h"), "2s qs 2h 3h").scores);
    }

    @Test
    void allThePointsShootTheMoon() {
        assertArrayEquals(new int[] {26, 0, 26, 26}, play(table(1, "2s", "qs", "2h", "3h"), "2s qs 2h 3h").scores);
    }

    @ParameterizedTest
    @CsvSource({"84, 40, ''", "85, 40, north", "85, 30, draw"})
    void atAHundredTheFewestPointsWin(int west, int east, String result) {
        Hearts game = table(0, "2s", "qs", "2h", "3h");
        System.arraycopy(new int[] {50, west, 30, east}, 0, game.scores, 0, 4);

        assertEquals(
                result, play(game, "2s qs 2h 3h").outcome().map(Outcome::result).orElse(""));
    }

    @Test
    void anImaginedDealKeepsWhatTheSeatHasLearnt() {
        Hearts game = (Hearts) mode.start(3);
        Dice dice = Dice.seeded(1);
        for (int turn = 0; turn < 50; turn++) {
            step(game, "random", dice);
            Deal imagined = ((Hearts) mode.rules().imagine(game, 0, dice)).deal;
            long passedAndHeld = game.deal.hands[1] & game.deal.passed[0];
            assertEquals(passedAndHeld, imagined.hands[1] & passedAndHeld);
            for (int seat = 0; seat < 4; seat++) {
                assertEquals(Long.bitCount(game.deal.hands[seat]), Long.bitCount(imagined.hands[seat]));
                assertEquals(0, imagined.hands[seat] & game.deal.lacks[seat]);
            }
        }
    }

    @Test
    void theDuckerBeatsThreeWhoPlayAtRandom() {
        int wins = 0;
        Dice dice = Dice.seeded(1);
        for (int seed = 0; seed < 20; seed++) {
            Game game = mode.start(seed);
            while (game.outcome().isEmpty()) {
                step(game, game.seatToMove() == 0 ? "ducker" : "random", dice);
            }
            wins += game.outcome().orElseThrow().result().equals("south") ? 1 : 0;
        }
        assertTrue(wins >= 16, wins + " of 20");
    }

    @Test
    void theModeKeepsItsPromisesToStoa() {
        ModeContract.check(new HeartsMode(), Content.of(), Map.of("points", "30"));
    }
}
