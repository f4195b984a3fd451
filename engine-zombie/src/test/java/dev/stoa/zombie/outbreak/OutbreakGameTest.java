package dev.stoa.zombie.outbreak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.NextGame;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.outbreak.level.Level;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutbreakGameTest {
    /** Armed at once, Ada wins in round 3; each round of waiting first costs half a round more. */
    private static final Level DUEL = Villages.level("duel", "G99 Z60", Map.of("weapon", 1), 5);

    private static final Level TRAP = Villages.level("trap", "Z20 G20", Map.of("swap", 1), 3);
    private static final Level RANDOM = Villages.dealt("G40 G40 B20 Z20 Z30 Z30 Z40", Map.of("swap", 2, "serum", 1), 7);
    private static final Content CONTENT = Villages.content(0, 0, RANDOM, DUEL, TRAP);

    private final OutbreakMode mode = new OutbreakMode();

    private static Game game(String level, String... actions) {
        return Villages.play(Villages.wire(CONTENT, level).start(1), actions);
    }

    @Test
    void itKeepsTheContract() {
        Content lucky = Villages.content(
                20, 10, RANDOM, Villages.level("all", "G40! B20 Z30 Z40 G20", Villages.ONE_OF_EACH, 4));
        assertThatCode(() -> ModeContract.check(mode, lucky, Map.of("level", "all")))
                .doesNotThrowAnyException();
        assertThatCode(() -> ModeContract.check(mode, lucky)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "3, 3", "4, 2", "5, 2", "6, 1"})
    void starsFollowPar(int rounds, int stars) {
        assertThat(Stars.forWin(rounds, Optional.of(3))).isEqualTo(stars);
    }

    @Test
    void aWinOffersTheNextLevelAndALossAnotherTry() {
        Outcome won =
                game("duel", "wait", "weapon:ada", "wait", "wait").outcome().orElseThrow();
        Outcome lost = game("trap", "wait", "wait").outcome().orElseThrow();

        assertThat(won.result()).isEqualTo("won");
        assertThat(won.headline()).isEqualTo("★★☆ Saved in round 4; par is 3. 2 stars.");
        assertThat(won.nextGames())
                .containsExactly(
                        new NextGame("Next level", Map.of("level", "trap")), new NextGame("Play it again", Map.of()));
        assertThat(lost.result()).isEqualTo("lost");
        assertThat(lost.nextGames()).containsExactly(new NextGame("Try again", Map.of()));
    }

    @Test
    void theProfileKeepsTheBestStarsAndTheListFollowsIt() {
        Rules rules = Villages.wire(CONTENT, "duel").rules();
        Profile profile = rules.nextProfile(Profile.EMPTY, game("duel", "weapon:ada", "wait", "wait"), List.of(0));
        profile = rules.nextProfile(profile, game("duel", "wait", "weapon:ada", "wait", "wait"), List.of(0));
        Option level = mode.options(CONTENT, profile).get(0);

        assertThat(level.values()).containsExactly("duel", "trap", "random");
        assertThat(level.labels().get("duel").name()).isEqualTo("★★★  1  duel");
        assertThat(mode.options(CONTENT).get(0).labels().get("duel").name()).isEqualTo("duel");
        assertThat(level.recommendedValue()).isEqualTo("trap");
        assertThat(level.defaultValue()).isEqualTo("random");
        assertThat(mode.options(CONTENT).get(0).recommendedValue()).isEqualTo("random");
        assertThat(rules.nextProfile(Profile.EMPTY, game("trap", "wait", "wait"), List.of(0)))
                .isEqualTo(Profile.EMPTY);
    }

    @Test
    void aHintSaysWhereItLeadsOrThatNothingWins() {
        Bot solver = Villages.wire(CONTENT, "duel").bot("solver");

        assertThat(solver.hint(game("duel"), Dice.seeded(1)))
                .isEqualTo(new Hint("weapon:ada", "weapon on Ada. It leads to a win in round 3."));
        assertThat(solver.hint(game("duel", "wait", "wait"), Dice.seeded(1)).text())
                .isEqualTo("weapon on Ada. It leads to a win in round 4.");
        assertThat(solver.hint(game("duel", "wait", "wait", "wait", "wait"), Dice.seeded(1))
                        .actionId())
                .isEqualTo("weapon:ada");
        Content hopeless = CONTENT.with(Villages.level("duel", "G10 Z60", Map.of("weapon", 1), 5));
        assertThat(solver.hint(Villages.wire(hopeless, "duel").start(1), Dice.seeded(1))
                        .text())
                .isEqualTo("No win is in sight from here.");
        Content tighter = CONTENT.with(Villages.level("duel", "G99 Z60", Map.of("weapon", 1), 3));
        assertThat(solver.hint(Villages.play(Villages.wire(tighter, "duel").start(1), "wait"), Dice.seeded(1))
                        .text())
                .isEqualTo("No win is in sight from here. Undo to round 1, which has one.");
    }

    @Test
    void everyDealIsWonByTheSolverAtParAndLostByWaiting() {
        WiredMode wired = Villages.wire(Villages.content(20, 10, RANDOM), "random");
        Set<String> rings = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            rings.add(SceneText.of(wired.start(seed).view()));
            assertThat(Metrics.of(playOut(wired, "solver", seed))).containsEntry("stars", 3L);
            assertThat(playOut(wired, "idle", seed).outcome().orElseThrow().result())
                    .isEqualTo("lost");
        }
        assertThat(rings).hasSizeGreaterThan(25);
    }

    private static Game playOut(WiredMode wired, String bot, long seed) {
        Game game = wired.start(seed);
        while (game.outcome().isEmpty()) {
            Villages.play(game, wired.bot(bot).choose(game, Dice.seeded(seed)));
        }
        return game;
    }

    @Test
    void aLevelThatNoDealCanWinIsRefusedByName() {
        WiredMode wired =
                Villages.wire(Villages.content(0, 0, Villages.dealt("G10 Z99", Map.of("swap", 1), 2)), "random");

        assertThatThrownBy(() -> wired.start(1))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining("deals of the level 'random'");
    }

    @Test
    void aSnapshotOfAnotherRingIsRefused() {
        Snapshot ofSeven = game("random").snapshot();
        Rules forTwo = Villages.wire(CONTENT.with(Villages.level("duel", "G99 Z60", RANDOM.tools(), 5)), "duel")
                .rules();

        assertThatThrownBy(() -> forTwo.restore(ofSeven, Dice.seeded(1)))
                .hasMessage("Its ring does not fit the level 'duel'.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        G99 Z60 | 5 |                           | note: Par for the level 'x' is 3 rounds: weapon:ada wait wait
        G99 Z60 | 5 | wait weapon:ada wait wait | note: Par for the level 'x' is 3 rounds: weapon:ada wait wait
        G99 Z50 | 4 | wait weapon:ada wait      | note: Par for the level 'x' is 3 rounds: wait weapon:ada wait
        G99 Z60 | 5 | weapon:zoe                | note: The 'solution' of the level 'x' is passed over: round 1 has no action 'weapon:zoe'
        G99 Z60 | 6 |                           | Waiting alone wins the level 'x'
        G99 Z60 | 2 |                           | The solver cannot win the level 'x'
        """)
    void theAuditGivesParOrSaysWhyALevelIsNoPuzzle(String ring, int rounds, String solution, String finding) {
        Level level = Villages.level(
                "x", ring, Map.of("weapon", 1), rounds, solution == null ? new String[0] : solution.split(" "));

        assertThat(mode.audit(Villages.content(0, 0, level)))
                .map(flaw -> (flaw.isNote() ? "note: " : "") + flaw.message())
                .last()
                .asString()
                .startsWith(finding);
    }

    @Test
    void theAuditTriesALevelThatIsDealt() {
        assertThat(mode.audit(Villages.content(0, 0, RANDOM))).singleElement().matches(Flaw::isNote);
        assertThat(mode.audit(Villages.content(0, 0, Villages.dealt("G10 Z99", Map.of("swap", 1), 2))))
                .singleElement()
                .matches(flaw -> !flaw.isNote())
                .asString()
                .startsWith("Only 0 of 20 deals");
    }

    @Test
    void theAuditNotesAKindThatLooksLikeAnotherOrCannotBeHurt() {
        Kind ghoul = new Kind("ghoul", "Ghoul", "G", Style.PLAIN, 40, 1);

        assertThat(mode.audit(Villages.content(0, 0, ghoul)))
                .allMatch(Flaw::isNote)
                .map(Flaw::message)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("The kind 'good' has the same glyph"),
                        second -> assertThat(second).startsWith("No attack has 'ghoul'"));
    }

    private static Level leadUp(String id, String to) {
        return new Level(
                id,
                id,
                "",
                "",
                Villages.ring("G40 B10"),
                Map.of("swap", 1),
                5,
                Optional.of(1),
                "good",
                1,
                List.of(),
                Optional.of(to));
    }

    @Test
    void levelsThatLeadUpToOneAnotherAreOfferedInThatOrderAndACircleIsAFlaw() {
        Level last = Villages.level("last", "G40 B10", Map.of("swap", 1), 5);

        assertThat(mode.options(
                                Villages.content(0, 0, last, leadUp("second", "last"), leadUp("first", "second")),
                                Profile.EMPTY)
                        .get(0)
                        .shownValues())
                .containsExactly("first", "second", "last");
        assertThat(mode.review(Villages.content(0, 0, last, leadUp("loop", "loop"))))
                .singleElement()
                .asString()
                .contains("from the level 'loop' goes round in a circle");
    }
}
