package dev.stoa.zombie.factions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Faction;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.village.SavedPerson;
import dev.stoa.zombie.village.Tool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ring is written as {@code G40 Z10 -}, with a dash for the fallen. No blow is lucky unless a test says so. */
class FactionsGameTest {
    private static final String MIXED = "G40 B40 Z40 G40 B40 Z40 G40 B40 Z40 G40 B40 Z40";
    private static final List<String> BAG = List.of("serum", "knife", "knife", "bite");

    private final Dice dice = mock(Dice.class);
    private final WiredMode mode = WiredMode.of(new FactionsMode(), content(), Map.of());

    FactionsGameTest() {
        when(dice.below(100)).thenReturn(99);
    }

    private static Content content() {
        return Content.of(
                kind("Good"),
                kind("Bad"),
                kind("Zombie"),
                new Attack("brawl", "bad", List.of("good", "zombie"), 10, 0, Map.of(), "", Optional.empty()),
                new Attack("punish", "good", List.of("bad"), 10, 0, Map.of(), "", Optional.empty()),
                new Attack("cure", "good", List.of("zombie"), 10, 20, Map.of("bad", 100), "cures", Optional.empty()),
                new Attack(
                        "infect",
                        "zombie",
                        List.of("good", "bad"),
                        10,
                        10,
                        Map.of("zombie", 100),
                        "infects",
                        Optional.empty()),
                tool("serum", List.of("zombie"), Optional.of("good"), 0),
                tool("knife", List.of("good", "zombie"), Optional.empty(), 15),
                tool("bite", List.of("good", "bad"), Optional.of("zombie"), 0),
                new Faction("good", "Heals.", Map.of("serum", 1)),
                new Faction("bad", "Hurts.", Map.of("knife", 2)),
                new Faction("zombie", "Bites.", Map.of("bite", 1)));
    }

    private static Kind kind(String name) {
        return new Kind(name.toLowerCase(Locale.ROOT), name, name.substring(0, 1), Style.PLAIN, 40, 1);
    }

    private static Tool tool(String id, List<String> targets, Optional<String> into, int damage) {
        return new Tool(id, id, "*", "A tool.", targets, 0, into, 0, damage, 1, false, false, Optional.empty());
    }

    /** A game after so many rounds and so many seats' turns. The persons in the {@code lucky} places convert in this round. */
    private Game at(int round, int acted, String ring, int... lucky) {
        List<SavedPerson> places = new ArrayList<>();
        for (String word : (ring + " -".repeat(12)).split(" ", 13)) {
            if (places.size() < 12) {
                places.add(
                        word.equals("-")
                                ? new SavedPerson(places.size(), "good", 0)
                                : new SavedPerson(
                                        places.size(),
                                        Contest.SEATS.get("GBZ".indexOf(word.charAt(0))),
                                        Integer.parseInt(word.substring(1))));
            }
        }
        int[][] rolls = new int[12][];
        Arrays.fill(rolls, new int[] {99, 99});
        IntStream.of(lucky).forEach(place -> rolls[place] = new int[] {0, 0});
        return mode.rules()
                .restore(Snapshot.of(1, new SavedFactions(12, round, acted, places, BAG, List.of(), rolls)), dice);
    }

    /** Gives the seats that moved. */
    private static String play(Game game, String actions) {
        StringJoiner movers = new StringJoiner(" ");
        for (String action : actions.split(" ")) {
            movers.add(Contest.SEATS.get(game.seatToMove()));
            game.apply(action, Log.silent());
        }
        return movers.toString();
    }

    private static String ring(Game game) {
        return ((FactionsGame) game)
                .position().village().living().stream()
                        .map(person -> person.kind().glyph() + person.health())
                        .collect(Collectors.joining(" "));
    }

    @Test
    void theSeatsTakeTurnsToFillTwelvePlaces() {
        Game game = mode.rules().start(dice);
        assertThat(play(game, "place:12 place:1 place:2 place:3")).isEqualTo("good bad zombie good");
        assertThat(game.actions()).extracting(Action::id).hasSize(8).startsWith("place:4");

        play(game, "place:4 place:5 place:6 place:7 place:8 place:9 place:10 place:11");
        assertThat(ring(game)).isEqualTo("B40 Z40 G40 B40 Z40 G40 B40 Z40 G40 B40 Z40 G40");
        assertThat(game.actions())
                .extracting(Action::id)
                .containsExactly("wait", "serum:bo", "serum:eva", "serum:hana", "serum:kit");
    }

    @Test
    void aPlaceSaysWhoWouldStrikeWhom() {
        Game game = mode.rules().start(dice);
        play(game, "place:1 place:3 place:5");

        assertThat(SceneText.of(game.view(0)))
                .contains(
                        "Place 2, strikes, is safe\nBo will strike Cleo (Bad).\nAda (Good) will spare Bo.",
                        "Place 4, strikes, is struck",
                        "Place 4: empty");
    }

    @Test
    void theFirstToActChangesFromRoundToRound() {
        Game game = at(0, 0, MIXED);

        assertThat(play(game, "wait wait")).isEqualTo("good bad");
        assertThat(ring(game)).isEqualTo(MIXED);
        assertThat(play(game, "wait wait wait wait wait")).isEqualTo("zombie bad zombie good zombie");
        assertThat(ring(game)).isEqualTo(MIXED.replace("40", "20"));
    }

    @Test
    void aToolWorksAtOnceAndIsUsedUp() {
        Game game = at(0, 0, "G40 Z40 B40 Z40");
        play(game, "serum:bo knife:bo");
        assertThat(ring(game)).isEqualTo("G40 G25 B40 Z40");

        play(game, "wait wait wait");
        assertThat(game.actions()).extracting(Action::id).containsExactly("wait");
    }

    @Test
    void aSeatWithNobodyIsSkippedUntilACureGivesItSomebody() {
        Game game = at(0, 0, "G40 Z40 Z40", 0);
        List<String> said = new ArrayList<>();
        assertThat(play(game, "wait")).isEqualTo("good");
        assertThat(game.seatToMove()).isEqualTo(2);

        game.apply("wait", (style, message) -> said.add(message.get()));
        assertThat(said)
                .containsExactly(
                        "Zombie waits.",
                        "Ada cures Bo, who is now Bad.",
                        "Bad is back in the game.",
                        "After round 1: Good 30, Bad 40, Zombie 30.");
        assertThat(game.seatToMove()).isEqualTo(1);
    }

    @Test
    void theLastKindWinsEvenBeforeTheRound() {
        Game game = at(2, 0, "G10 Z10");
        play(game, "bite:ada");

        assertThat(game.outcome().orElseThrow())
                .isEqualTo(Outcome.of("zombie", "Zombie wins: no other kind is left.")
                        .withPayoffs(0, 0, 6));
        assertThat(game.actions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        G40 B35 Z20 | good | 6 0 0 | Good wins with 30 health, 5 more than the next.
        G40 B40 Z20 | draw | 3 3 0 | Good and Bad draw, with 30 health each.
        G5 B40 Z20  | bad  | 0 6 0 | Bad wins with 30 health, 20 more than the next.
        """)
    void afterEightRoundsTheMostHealthWins(String ring, String result, String payoffs, String headline) {
        Game game = at(7, 2, ring);
        assertThat(SceneText.of(game.view(0))).contains(headline);
        play(game, "wait");

        assertThat(game.outcome().orElseThrow())
                .isEqualTo(Outcome.of(result, headline)
                        .withPayoffs(Stream.of(payoffs.split(" "))
                                .mapToLong(Long::parseLong)
                                .toArray()));
    }

    @Test
    void onlyTheComingRoundHasBeenRolled() {
        Game game = at(0, 0, MIXED, 2);
        assertThat(SceneText.of(game.view(0))).contains("Lucky blows: Cleo.", "Dan, Good 40: turns Zombie");
        play(game, "wait wait");
        verify(dice, never()).below(anyInt());

        play(game, "wait");
        verify(dice, times(24)).below(100);
        assertThat(ring(game)).startsWith("G30 B30 Z30 Z40");
    }

    @Test
    void eachTargetSaysWhatItChangesForEachSide() {
        assertThat(SceneText.of(at(0, 0, "G40 Z40 B40 Z40").view(0)))
                .contains("Bo, G+40 Z-30", "Still to act after you: Bad and Zombie.");
    }

    @Test
    void theGreedyBotTakesTheBestLeadAndSaysSo() {
        Hint hint = mode.bot("greedy").hint(at(0, 0, "G20 Z10 B10 Z40"), dice);

        assertThat(hint)
                .isEqualTo(new Hint(
                        "serum:dan", "serum on Dan. It gains 60 health on your strongest rival in this round."));
    }

    @ParameterizedTest
    @CsvSource({"0, 3, G40 B40", "0, 0, -"})
    void aSaveThatNoGameCouldHaveMadeIsRefused(int round, int acted, String ring) {
        assertThatThrownBy(() -> at(round, acted, ring)).hasMessage("Its ring does not fit a game of Factions.");
    }

    @Test
    void contentMustHaveTheThreeSidesAndNoToolTwice() {
        Content odd = content().with(kind("Wolf"), new Faction("zombie", "Stabs.", Map.of("knife", 1)));

        assertThat(new FactionsMode().review(content())).isEmpty();
        assertThat(new FactionsMode().review(odd).toString())
                .contains("Nobody would play 'wolf'", "The tool 'knife' already belongs to 'bad'");
        assertThat(new FactionsMode().review(Content.of())).hasSize(3);
    }
}
