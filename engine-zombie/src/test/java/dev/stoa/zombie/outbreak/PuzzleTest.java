package dev.stoa.zombie.outbreak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.level.Villager;
import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    private static Puzzle puzzle(String ring, int infect) {
        return Villages.puzzle(Villages.level("test", ring, Villages.ONE_OF_EACH, 4), Villages.content(0, infect));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Z40 G40 G40 | 0   | wait                   | Z30 G30 G40
        Z40 G10     | 0   | wait                   | Z40 -
        Z10 G10     | 0   | swap:ada               | G10 -
        Z40 G40 B40 | 0   | swap:cleo              | B30 G30 Z30
        G40 Z10 Z40 | 0   | wait swap:ada          | Z30 - G20
        Z30 Z40 G40 | 0   | serum:ada              | G30 Z30 G30
        G40 Z40     | 0   | weapon:ada wait        | G30 -
        Z40 G40     | 100 | wait                   | Z40 Z40
        Z40 G40     | 100 | vaccine:bo wait        | Z20 G20
        Z40 G40     | 100 | wall:bo wait           | Z20 G40
        Z40 G40     | 0   | wall:bo wait wait      | Z10 G30
        Z40 G40 G40 | 0   | wall:cleo swap:ada     | G30 Z20 G40
        Z40 G40 G40 | 0   | weapon:bo swap:bo      | Z10 G30 G30
        Z40 G10     | 0   | bandage:bo             | Z30 G30
        Z40 G30     | 0   | bandage:bo             | Z30 G30
        Z40 G60     | 0   | wait bandage:bo        | Z20 G50
        """)
    void eachToolDoesWhatItSays(String ring, int infect, String actions, String then) {
        assertThat(Villages.drawn(Villages.play(puzzle(ring, infect), actions.split(" "))))
                .isEqualTo(then);
    }

    @Test
    void aToolIsOfferedOnlyWhileItIsLeftAndWouldChangeSomething() {
        Puzzle puzzle = Villages.puzzle(
                Villages.level("test", "G40 Z10 Z40", Map.of("serum", 1, "weapon", 2, "bandage", 1), 4),
                Villages.content(0, 0));

        assertThat(puzzle.decisions(puzzle.start()))
                .map(puzzle.rules()::id)
                .containsExactly(
                        "wait", "serum:bo", "serum:cleo", "weapon:ada", "weapon:bo", "weapon:cleo", "bandage:bo");
        assertThat(puzzle.decisions(Villages.play(puzzle, "weapon:ada")))
                .map(puzzle.rules()::id)
                .containsExactly("wait", "serum:cleo", "weapon:cleo", "bandage:ada");
        assertThat(puzzle.decisions(Villages.play(puzzle, "serum:bo")))
                .map(puzzle.rules()::id)
                .noneMatch(id -> id.startsWith("serum"));
    }

    @Test
    void aPacksToolMayFellAndLeap() {
        Tool catapult = Villages.tool("catapult", "swap", 2, "damage", 10);
        Puzzle puzzle = Villages.puzzle(
                Villages.level("test", "Z10 G40 G30 Z40", Map.of("catapult", 1), 4), Villages.content(0, 0, catapult));

        assertThat(Villages.drawn(Villages.play(puzzle, "catapult:ada"))).isEqualTo("G20 G40 - Z30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        G40 Z10          | 1 | 1 | WON
        Z40 G10          | 1 | 1 | WINNERS_GONE
        Z10 G10! G40     | 1 | 1 | WARD_FELL
        Z10 G10 G40      | 2 | 1 | TOO_FEW_LEFT
        G99 Z40          | 1 | 4 | WON
        G99 Z50          | 1 | 4 | OUT_OF_ROUNDS
        """)
    void aLevelEnds(String ring, int survivors, int round, Ending ending) {
        Level level = new Level(
                "test",
                "test",
                "",
                "",
                Villages.ring(ring),
                Map.of("swap", 1),
                4,
                Optional.of(1),
                "good",
                survivors,
                List.of(),
                Optional.empty());
        Puzzle puzzle = Villages.puzzle(level, Villages.content(0, 0));
        Village village = puzzle.start();
        while (puzzle.ending(village).isEmpty()) {
            village = puzzle.after(village, Decision.WAIT);
        }

        assertThat(puzzle.ending(village)).contains(ending);
        assertThat(village.round()).isEqualTo(round);
    }

    /** The serum takes one roll out of the round, which in a stream would shift all that follow. */
    @Test
    void aToolChangesNobodyElsesLuck() {
        IntFunction<Puzzle> puzzles = Puzzle.maker(
                Villages.level("test", "G40 Z40 G40 Z40 G40 Z40 G40 Z40", Villages.ONE_OF_EACH, 4),
                Villages.content(50, 50));
        Set<List<Person>> seen = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Puzzle puzzle = puzzles.apply(seed);
            Village waited = Villages.play(puzzle, "wait");
            Village treated = Villages.play(puzzle, "serum:bo");
            if (waited.places().get(2).kind().equals(treated.places().get(2).kind())) {
                assertThat(treated.places().subList(3, 8))
                        .isEqualTo(waited.places().subList(3, 8));
                seen.add(waited.places().subList(3, 8));
            }
        }
        assertThat(seen).hasSizeGreaterThan(10);
    }

    @Test
    void luckGoesWithThePersonAndChangesWithTheRound() {
        IntFunction<Puzzle> puzzles = Puzzle.maker(
                Villages.level("test", "Z99 Z99 G99 G99", Villages.ONE_OF_EACH, 4), Villages.content(0, 50));
        Set<Integer> roundsOfFirstBite = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            Puzzle puzzle = puzzles.apply(seed);
            boolean bitesCleo =
                    Villages.play(puzzle, "wait").person(2).kind().id().equals("zombie");
            boolean bitesDan =
                    Villages.play(puzzle, "swap:cleo").person(3).kind().id().equals("zombie");
            assertThat(bitesDan).isEqualTo(bitesCleo);
            roundsOfFirstBite.add(
                    bitesCleo
                            ? 1
                            : Villages.play(puzzle, "wait", "wait")
                                            .person(2)
                                            .kind()
                                            .id()
                                            .equals("zombie")
                                    ? 2
                                    : 3);
        }
        assertThat(roundsOfFirstBite).containsExactlyInAnyOrder(1, 2, 3);
    }

    @Test
    void aPickedNameIsNeverOneThatTheLevelGives() {
        List<Villager> ring = List.of(
                new Villager("zombie", Optional.empty(), Optional.empty(), 2, false),
                new Villager("good", Optional.of("BO"), Optional.empty(), 1, false));
        Puzzle puzzle = Villages.puzzle(
                new Level(
                        "test",
                        "test",
                        "",
                        "",
                        ring,
                        Map.of("swap", 1),
                        4,
                        Optional.of(1),
                        "good",
                        1,
                        List.of(),
                        Optional.empty()),
                Villages.content(0, 0));

        assertThat(puzzle.decisions(puzzle.start()))
                .map(puzzle.rules()::id)
                .containsExactly("wait", "swap:ada", "swap:cleo", "swap:bo");
    }
}
