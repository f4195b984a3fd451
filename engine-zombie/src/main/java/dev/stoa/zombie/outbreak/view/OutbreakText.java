package dev.stoa.zombie.outbreak.view;

import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.view.RingGrid;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Outbreak's sentences. */
public final class OutbreakText {
    private OutbreakText() {}

    public static String ending(Puzzle puzzle, Village village, Ending ending) {
        return switch (ending) {
            case WON -> "Only " + puzzle.winner().name() + " is left.";
            case WARD_FELL ->
                names(puzzle, puzzle.startingRing().wards().stream().filter(seat -> !village.person(seat)
                                .isAlive())) + " had to live, and fell.";
            case WINNERS_GONE -> "Nobody " + puzzle.winner().name() + " is left.";
            case TOO_FEW_LEFT -> "Fewer than " + puzzle.level().survivors() + " are alive.";
            case OUT_OF_ROUNDS -> "The rounds have run out.";
        };
    }

    static String aim(Puzzle puzzle) {
        List<Integer> wards = puzzle.startingRing().wards();
        int survivors = puzzle.level().survivors();
        return "Aim: only " + puzzle.winner().name() + " left by round "
                + puzzle.level().rounds()
                + (survivors > 1 ? ", at least " + survivors + " of them" : "")
                + (wards.isEmpty() ? "" : ", and " + RingGrid.WARD + " " + names(puzzle, wards.stream()) + " alive")
                + ".";
    }

    private static String names(Puzzle puzzle, Stream<Integer> seats) {
        return seats.map(puzzle.rules()::name).collect(Collectors.joining(" and "));
    }
}
