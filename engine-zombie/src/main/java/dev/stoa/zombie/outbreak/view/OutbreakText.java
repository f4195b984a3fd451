package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.outbreak.puzzle.Decision;
import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.view.AttackNarrator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Outbreak's sentences. */
public final class OutbreakText {
    private OutbreakText() {}

    /** Such as {@code Serum on Ada}. */
    public static String action(Puzzle puzzle, Village village, Decision decision) {
        return decision.tool()
                .map(tool -> tool.name() + (tool.swap() == 0 ? " on " : " ") + targets(puzzle, village, decision))
                .orElse("Wait");
    }

    /** Such as {@code Ada}, or for a swap, {@code Ada and Bo}. */
    static String targets(Puzzle puzzle, Village village, Decision decision) {
        int place = village.placeOf(decision.seat());
        int other = decision.newPlace(village);
        return puzzle.startingRing().name(decision.seat())
                + (other == place
                        ? ""
                        : " and "
                                + puzzle.startingRing()
                                        .name(village.places().get(other).seat()));
    }

    /** A last blow gets no figure, since it may be more than the health that was left. */
    public static AttackListener narrator(Puzzle puzzle, Log log) {
        Function<Person, String> names = person -> puzzle.startingRing().name(person.seat());
        AttackListener usual = new AttackNarrator(puzzle.kinds(), names, log);
        return (attacker, before, after) -> {
            if (after.isAlive()) {
                usual.attacked(attacker, before, after);
            } else {
                log.say(Style.DANGER, () -> names.apply(attacker) + " fells " + names.apply(before) + ".");
            }
        };
    }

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
        return seats.map(puzzle.startingRing()::name).collect(Collectors.joining(" and "));
    }
}
