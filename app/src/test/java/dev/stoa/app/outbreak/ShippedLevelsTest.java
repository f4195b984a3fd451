package dev.stoa.app.outbreak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.village.Tool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Outbreak's base pack, held to what its page says. */
class ShippedLevelsTest {
    private static final GameMode MODE = ClassPathPlugins.mode("outbreak");
    private static final Content CONTENT = ClassPathPlugins.content(MODE);

    private static List<Level> written() {
        return CONTENT.all(Level.class).stream()
                .filter(level -> level.seed().isPresent())
                .toList();
    }

    private static boolean wins(WiredMode wired, String bot) {
        return wins(wired, bot, wired.start(1), 1);
    }

    private static boolean wins(WiredMode wired, String bot, Game game, long seed) {
        Dice dice = Dice.seeded(seed);
        while (game.outcome().isEmpty()) {
            game.apply(wired.bot(bot).choose(game, dice), Log.silent());
        }
        return game.outcome().orElseThrow().result().equals("won");
    }

    @Test
    void eachStoredSolutionWinsAtParWhereWaitingLosesAndGreedMostlyDoes() {
        int lostByGreed = 0;
        for (Level level : written()) {
            WiredMode wired = WiredMode.of(MODE, CONTENT, Map.of("level", level.id()));
            Game game = wired.start(1);
            level.solution().forEach(action -> game.apply(action, Log.silent()));

            assertThat(game.outcome().map(Outcome::result)).as(level.id()).contains("won");
            assertThat(Metrics.of(game))
                    .as(level.id())
                    .containsEntry("par", (long) level.solution().size())
                    .containsEntry("stars", 3L);
            assertThat(wins(wired, "solver")).as(level.id()).isTrue();
            assertThat(wins(wired, "idle")).as(level.id()).isFalse();
            lostByGreed += wins(wired, "greedy") ? 0 : 1;
        }
        assertThat(written()).hasSizeGreaterThanOrEqualTo(18);
        assertThat(2 * lostByGreed).isGreaterThanOrEqualTo(written().size());
    }

    @Test
    void theFirstLevelsTeachOneToolEachAndTheLastChapterBringsTheCarrier() {
        List<String> tools = CONTENT.all(Tool.class).stream().map(Tool::id).toList();

        assertThat(written().subList(0, tools.size()))
                .flatMap(level -> level.tools().keySet())
                .isEqualTo(tools);
        assertThat(written()).map(Level::chapter).containsOnly("The Hamlet", "The Valley", "The Harbour");
        assertThat(written())
                .allMatch(level -> level.chapter().equals("The Harbour")
                        == level.ring().stream()
                                .anyMatch(villager -> villager.kind().equals("carrier")));
    }

    @Test
    @Tag("slow")
    void randomLevelsGiveEachBotItsShare() {
        WiredMode wired = WiredMode.of(MODE, CONTENT, Map.of());
        Map<String, Integer> wins = new HashMap<>();
        for (int seed = 1; seed <= 200; seed++) {
            Game dealt = wired.start(seed);
            for (String bot : wired.bots().names()) {
                wins.merge(
                        bot,
                        wins(wired, bot, wired.rules().copy(dealt, Dice.seeded(seed)), seed) ? 1 : 0,
                        Integer::sum);
            }
        }
        assertThat(wins).containsEntry("idle", 0).containsEntry("solver", 200);
        assertThat(wins.get("random")).isLessThan(20);
        assertThat(wins.get("greedy")).isBetween(40, 110);
    }
}
