package dev.stoa.zombie.outbreak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.SceneText;
import dev.stoa.zombie.outbreak.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutbreakSceneTest {
    private static Game game(String ring, int infect) {
        return Villages.wire(Villages.content(0, infect, Villages.level("test", ring, Villages.ONE_OF_EACH, 3)), "test")
                .start(1);
    }

    private static String drawn(Scene scene) {
        return scene.findView(Grid.class).orElseThrow().rows().stream()
                .map(row -> row.stream()
                                .map(cell -> "%-9s".formatted(cell.text()))
                                .collect(Collectors.joining())
                                .stripTrailing()
                        + "\n")
                .collect(Collectors.joining());
    }

    private static List<MenuItem> targets(Scene scene) {
        return scene.menu().orElseThrow().items().stream()
                .flatMap(tool -> tool.children().stream())
                .toList();
    }

    @Test
    void theRingShowsWhoIsHitTurnedAndFelled() {
        assertThat(drawn(game("G40! B10 Z40 G20 G30", 100).view())).isEqualTo("""
                forecast turns Z  falls
                health   G 40 ♥   B 10     Z 40
                         Ada ───▸ Bo ····▸ Cleo ───╮
                         ▴                         ▾
                         ╰──────── ◂─── Eva ◂─── Dan
                health                 G 30     G 20
                forecast            turns Z  turns Z
                """);
    }

    @Test
    void aTargetSaysHowItsRoundDiffersFromWaiting() {
        MenuItem swap = targets(game("Z10 G10", 0).view()).get(0);

        assertThat(swap.label()).isEqualTo("Ada and Bo");
        assertThat(swap.note().plain()).isEqualTo("wins");
        assertThat(SceneText.of(swap.detail().orElseThrow()))
                .contains("Bo ends Good 10, not fallen", "Ada ends fallen, not Zombie 10");
    }

    @Test
    void aTargetsNoteNamesWhomItSparesFellsOrTurns() {
        assertThat(targets(game("Z40 G10 G40 Z10 Z40", 0).view()).subList(0, 3))
                .map(target -> target.note().plain())
                .containsExactly("", "spares G Bo", "spares Z Dan");
    }

    @Test
    void aNoteSaysWhoKeepsTheirKindButNotThatASerumCures() {
        Map<String, String> notes = targets(game("Z40 G40 B40", 100).view()).stream()
                .collect(Collectors.toMap(target -> target.actionId().orElseThrow(), target -> target.note()
                        .plain()));

        assertThat(notes).containsEntry("vaccine:bo", "keeps Bo G").containsEntry("serum:ada", "keeps Bo G");
    }

    @Test
    void theFillerOfAnOddRingPassesOnTheLastPersonsLine() {
        assertThat(drawn(game("Z40 G40 Z40", 0).view())).contains("╰········ ◂·· Cleo");
    }

    @Test
    void aToolThatFellsIsForetoldAndTold() {
        Content content = Villages.content(
                0, 0, Villages.tool("gun", "damage", 40), Villages.level("test", "Z40 Z40 G40", Map.of("gun", 1), 9));
        Game game = Villages.wire(content, "test").start(1);
        List<String> said = new ArrayList<>();

        assertThat(targets(game.view()).get(0).note().plain()).isEqualTo("fells Z Ada");
        game.apply("gun:ada", (style, message) -> said.add(message.get()));
        assertThat(said).startsWith("Round 1. gun on Ada.", "Ada falls.");
    }

    @Test
    void theLuckThatIsShownAheadComesTrue() {
        Pattern first = Pattern.compile("Round (\\d+), Attacker Ada, Can turn Good, Into Zombie");
        int seen = 0;
        for (int seed = 0; seed < 20; seed++) {
            Level level = new Level(
                    "test",
                    "test",
                    "",
                    "",
                    Villages.ring("Z999 G999"),
                    Map.of("swap", 1),
                    20,
                    Optional.of(seed),
                    "good",
                    1,
                    List.of(),
                    Optional.empty());
            Game game = Villages.wire(Villages.content(0, 20, level), "test").start(1);
            Matcher shown = first.matcher(SceneText.of(game.view()));
            if (shown.find()) {
                while (game.outcome().isEmpty()) {
                    Villages.play(game, "wait");
                }
                assertThat(Metrics.of(game))
                        .containsEntry("rounds", Long.valueOf(shown.group(1)))
                        .containsEntry("survivors", 0L);
                seen++;
            }
        }
        assertThat(seen).isGreaterThan(10);
    }

    /** Over seeded games with luck in them, every preview is held to what its move then does. */
    @Test
    void everyPreviewComesTrueAndStandsOnItsTarget() {
        Level level = Villages.dealt("G40 G40 G20 B20 Z20 Z30 Z30 Z40 Z40", Villages.ONE_OF_EACH, 3);
        Pattern line = Pattern.compile("(\\w+), (\\w+) (\\d+)(?:: (falls|takes (\\d+)|turns (\\w+)))?");
        WiredMode wired = Villages.wire(Villages.content(30, 30, level), "random");
        for (int seed = 0; seed < 5; seed++) {
            Game game = wired.start(seed);
            while (game.outcome().isEmpty()) {
                Scene scene = game.view();
                for (MenuItem target : targets(scene)) {
                    String id = target.actionId().orElseThrow();
                    List<String> foretold = persons(target.preview().orElseThrow(), line)
                            .filter(person -> !"falls".equals(person.group(4)))
                            .map(person -> person.group(1)
                                    + Objects.requireNonNullElse(person.group(6), person.group(2))
                                    + (Integer.parseInt(person.group(3))
                                            - Integer.parseInt(Objects.requireNonNullElse(person.group(5), "0"))))
                            .toList();
                    Game played = Villages.play(wired.rules().copy(game, Dice.seeded(0)), id);

                    assertThat(persons(played.view(), line)
                                    .map(person -> person.group(1) + person.group(2) + person.group(3)))
                            .isEqualTo(foretold);
                    Action action = Action.require(game.actions(), id);
                    Cell cell = action.origin().or(action::cell).orElseThrow();
                    assertThat(scene.findView(Grid.class)
                                    .orElseThrow()
                                    .rows()
                                    .get(cell.row())
                                    .get(cell.column())
                                    .text())
                            .containsIgnoringCase(id.split(":")[1]);
                }
                Villages.play(game, wired.bot("random").choose(game, Dice.seeded(seed)));
            }
        }
    }

    private static Stream<MatchResult> persons(Scene scene, Pattern line) {
        return line.matcher(scene.findView(Grid.class).orElseThrow().description())
                .results();
    }

    @Test
    void waitingGoesAsItWasShownOnEveryDeal() {
        Pattern shown = Pattern.compile("If you use no more tools, the level is (won|lost) in round (\\d+)");
        for (int seed = 0; seed < 20; seed++) {
            Game game = Villages.wire(
                            Villages.content(
                                    20,
                                    10,
                                    Villages.dealt("G40 G40 G40 B30 Z40 Z40 Z40 Z40", Villages.ONE_OF_EACH, 10)),
                            "random")
                    .start(seed);
            if (seed % 2 == 0) {
                Villages.play(game, "swap:ada");
            }
            Matcher forecast = shown.matcher(SceneText.of(game.view()));
            assertThat(forecast.find()).isTrue();

            while (game.outcome().isEmpty()) {
                Villages.play(game, game.view().waitAction().orElseThrow());
            }

            assertThat(game.outcome().orElseThrow().result()).isEqualTo(forecast.group(1));
            assertThat(Metrics.of(game)).containsEntry("rounds", Long.valueOf(forecast.group(2)));
        }
    }

    @Test
    void theLaterRoundsStandUnderTheRingAndInFullOnTheirPage() {
        Game game = Villages.wire(
                        Villages.content(0, 0, Villages.level("duel", "G20 B30", Map.of("swap", 1), 5)), "duel")
                .start(1);

        assertThat(SceneText.of(game.view()))
                .contains(
                        "If you only wait: lost in round 2. Round 2: Ada falls.",
                        "Round 1, Ada G 10, Bo B 20",
                        "Round 2, Ada falls, Bo B 10");
    }
}
