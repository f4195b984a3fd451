package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.internal.Lazy;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.spi.AbilityEntry;
import dev.stoa.rpg.spi.RpgView;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Vanguard's headline figures on a small fixed sample. With {@code -Druns=1000} it prints those of docs/balance.md that {@code stoa simulate} does not. */
@Tag("slow")
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class VanguardBalanceTest {
    private static final int RUNS = Integer.getInteger("runs", 50);
    /** The runs of one-rule are short, and its rate on the journey is near its target. */
    private static final int SHORT_RUNS = 500;

    private static final Content BASE = Shipped.load().content();
    private static final Supplier<List<WatchedRun>> TACTICIAN = Lazy.of(() -> play("tactician", "vanguard", "normal"));

    private static List<WatchedRun> play(String bot, String scenario, String difficulty) {
        return WatchedRun.of(
                Shipped.wire(BASE, "scenario", scenario, "difficulty", difficulty),
                bot,
                1,
                bot.equals("one-rule") ? Math.max(RUNS, SHORT_RUNS) : RUNS);
    }

    private static <T> double percent(String what, List<T> all, Predicate<T> counts) {
        return shown(what, 100.0 * all.stream().filter(counts).count() / all.size());
    }

    private static double shown(String what, double figure) {
        System.out.printf("%s: %.1f%n", what, figure);
        return figure;
    }

    @Test
    void theTacticianWinsHalfToThreeQuartersOfItsRunsAndLosesMostWithoutMoving() {
        double wins = percent("Wins on normal", TACTICIAN.get(), WatchedRun::won);
        assertThat(wins).isBetween(50.0, 75.0);
        assertThat(percent(
                        "Wins without steps, pushes and pulls",
                        play("tactician-no-mechanics", "vanguard", "normal"),
                        WatchedRun::won))
                .isLessThan(wins / 2);
    }

    @ParameterizedTest
    @CsvSource({"easy, 90.1, 100", "hard, 15, 45"})
    void theOtherDifficultiesMeetTheirTargets(String difficulty, double least, double most) {
        assertThat(percent("Wins on " + difficulty, play("tactician", "vanguard", difficulty), WatchedRun::won))
                .isBetween(least, most);
    }

    @ParameterizedTest
    @CsvSource({"vanguard, 0, 69.9", "journey, 90.1, 100"})
    void oneRuleWinsTheJourneysOrdinaryFightsAndNotThese(String scenario, double least, double most) {
        assertThat(percent(
                        "Ordinary fights that one-rule wins in " + scenario,
                        WatchedRun.fights(play("one-rule", scenario, "normal"), WatchedRun.Kind.ORDINARY),
                        WatchedRun.Fight::won))
                .isBetween(least, most);
    }

    @Test
    void noKindOfActionFillsTheTurns() {
        List<String> turns = WatchedRun.fights(TACTICIAN.get(), WatchedRun.Kind.ORDINARY).stream()
                .flatMap(fight -> fight.turns().stream())
                .toList();
        assertThat(new TreeSet<>(turns))
                .contains("attack", "cast", "guard", "pull", "push", "skill")
                .allMatch(kind -> percent("Turns of " + kind, turns, kind::equals) < 45);
    }

    @Test
    void aRunHasFewFightsAndABossFallsSoon() {
        assertThat(shown(
                        "Fights in a won run",
                        TACTICIAN.get().stream()
                                .filter(WatchedRun::won)
                                .mapToInt(run -> run.fights.size())
                                .average()
                                .orElseThrow()))
                .isBetween(16.0, 22.0);
        assertThat(shown(
                        "Rounds of a won boss fight",
                        WatchedRun.fights(TACTICIAN.get(), WatchedRun.Kind.BOSS).stream()
                                .filter(WatchedRun.Fight::won)
                                .mapToLong(WatchedRun.Fight::rounds)
                                .average()
                                .orElseThrow()))
                .isLessThan(8.5);
    }

    /** Rare goods need the large sample, so the small one asks only that most of them sell. */
    @Test
    void skillsAndGoodsAreTakenInSomeRunsAndPassedOverInOthers() {
        List<WatchedRun> runs = TACTICIAN.get();
        Set<String> taken = runs.stream().flatMap(run -> run.taken.stream()).collect(Collectors.toSet());
        Set<String> passed = runs.stream()
                .flatMap(run -> run.offered.stream().filter(each -> !run.taken.contains(each)))
                .collect(Collectors.toSet());
        List<String> subjects = runs.stream()
                .flatMap(run -> run.offered.stream())
                .filter(each -> each.startsWith("buy:")
                        || BASE.find(AbilityEntry.class, each.replace("perk:", ""))
                                .isPresent())
                .distinct()
                .sorted()
                .toList();
        List<String> oneSided = subjects.stream()
                .filter(each -> !taken.contains(each) || !passed.contains(each))
                .toList();
        System.out.println(
                "Of " + subjects.size() + " skills and goods, never taken or never passed over: " + oneSided);
        assertThat(oneSided).hasSizeLessThan(subjects.size() / 5);
    }

    /** The two or three monsters that a band names, without the one that may join them. */
    @Test
    void noSingleStepAnswersTheFirstRoundOfAnyBand() {
        List<String> bands = BASE.all(RoadBand.class).stream()
                .map(RoadBand::monsters)
                .filter(band -> !BASE.get(MonsterKind.class, band.get(0)).unique())
                .map(band -> String.join("+", band))
                .toList();

        assertThat(bands).hasSizeGreaterThan(20).allSatisfy(band -> {
            WiredMode mode = Shipped.wire(BASE, "scenario", "vanguard", "start", "fight:" + band);
            for (String hero : List.of("myrto", "ione", "damon")) {
                for (String direction : List.of("up", "down", "forward", "back")) {
                    Game game = mode.start(1);
                    Stream.of("switch:" + hero, "formation:step:" + direction)
                            .filter(id -> game.actions().stream()
                                    .anyMatch(action -> action.id().equals(id) && action.enabled()))
                            .forEach(id -> game.apply(id, Log.silent()));
                    assertThat(RpgView.of(game).heroes().stream()
                                    .mapToInt(RpgView.of(game)::maxIncomingDamage)
                                    .sum())
                            .as("%s after %s steps %s", band, hero, direction)
                            .isPositive();
                }
            }
        });
    }
}
