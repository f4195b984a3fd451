package dev.stoa.app.platform.tournament;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.internal.bot.RandomBot;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.ModeGuard;
import java.util.stream.IntStream;

/**
 * Finds how many random moves a tournament's games must begin with to differ, even between bots with no chance in them. Games that are
 * copies of each other would make a few results look like many.
 */
public final class OpeningLength {
    private static final int LONGEST = 12;
    private static final int FEWEST_SEEDS = 64;
    private static final int MOST_SEEDS = 256;
    private static final int TURNS_COMPARED = 20;
    private static final double ENOUGH_DIFFERENT = 0.95;

    /** The bots must be left most of a short game, so an opening is at most this part of it. */
    private static final int PARTS_OF_A_GAME = 4;

    private static final Bot RANDOM = new RandomBot();

    private OpeningLength() {}

    /** Returns the fewest moves after which nearly all of so many games differ. That is none if the mode deals them differently itself, or has one seat. */
    public static int choose(ConfiguredMode mode, long games) {
        WiredMode wired = mode.wired();
        if (wired.seats().size() == 1) {
            return 0;
        }
        int seeds = (int) Math.max(FEWEST_SEEDS, Math.min(games, MOST_SEEDS));
        return ModeGuard.call(mode.mode(), () -> {
            int longest = (int) IntStream.range(0, FEWEST_SEEDS / 4)
                            .map(seed -> play(wired, seed, Integer.MAX_VALUE, LONGEST * PARTS_OF_A_GAME)
                                    .turns())
                            .average()
                            .orElseThrow()
                    / PARTS_OF_A_GAME;
            return IntStream.range(0, longest)
                    .filter(moves -> IntStream.range(0, seeds)
                                    .mapToObj(seed -> play(wired, seed, moves, moves + TURNS_COMPARED)
                                            .position())
                                    .distinct()
                                    .count()
                            >= ENOUGH_DIFFERENT * seeds)
                    .findFirst()
                    .orElse(longest);
        });
    }

    private record Reached(Snapshot position, int turns) {}

    /** After the opening, the moves are made with the same dice in every game, as a bot with no chance in it would make them. */
    private static Reached play(WiredMode mode, int number, int opening, int mostTurns) {
        Game game =
                mode.start(Math.min(mode.dice().maxSeed(), Math.max(mode.dice().minSeed(), 1) + number));
        Dice different = Dice.seeded(number + 1);
        Dice same = Dice.seeded(0);
        int turn = 0;
        for (; turn < mostTurns && game.outcome().isEmpty(); turn++) {
            game.apply(RANDOM.choose(game, turn < opening ? different : same), Log.silent());
        }
        return new Reached(game.snapshot(), turn);
    }
}
