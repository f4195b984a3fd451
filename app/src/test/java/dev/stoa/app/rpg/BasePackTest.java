package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.Option;
import dev.stoa.data.pack.LoadedContent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BasePackTest {
    private static final LoadedContent BASE = Shipped.load();

    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    @ParameterizedTest
    @CsvSource({"classic, 1", "campaign, 1", "journey, 1", "journey, 2", "vanguard, 1", "vanguard, 3"})
    void keepsTheContract(String scenario, String players) {
        ModeContract.check(Shipped.MODE, BASE.content(), Map.of("scenario", scenario, "players", players));
    }

    @ParameterizedTest
    @CsvSource({
        "hero, 9",
        "monster, 30",
        "weapon, 12",
        "armor, 10",
        "potion, 10",
        "spell, 15",
        "region, 3",
        "relic, 30",
        "event, 20",
        "phase, 6",
        "hardship, 5"
    })
    void hasEnoughOfEverything(String type, int least) {
        assertThat(BASE.entries())
                .filteredOn(entry -> entry.type().equals(type))
                .hasSizeGreaterThanOrEqualTo(least);
    }

    @Test
    void hasNothingDoubtful() {
        assertThat(Shipped.MODE.audit(BASE.content())).isEmpty();
    }

    @Test
    void theCampaignIsTheDefaultAndVanguardIsOfferedFirst() {
        Option scenario = Shipped.wire(BASE.content()).options().option("scenario");

        assertThat(scenario.values()).containsExactly("campaign", "classic", "journey", "vanguard");
        assertThat(scenario.shownValues()).containsExactly("vanguard", "journey", "campaign", "classic");
        assertThat(scenario.labels().values())
                .hasSize(4)
                .allMatch(label ->
                        !label.description().isEmpty() && label.description().length() <= 52);
        assertThat(List.of(scenario.defaultValue(), scenario.recommendedValue()))
                .containsExactly("campaign", "vanguard");
    }

    /** Random play seldom gets far, so this takes the contract's main points through a whole won run. */
    @ParameterizedTest
    @ValueSource(strings = {"campaign", "journey", "vanguard"})
    void everyMomentOfARunCanBeShownAndRestored(String scenario) {
        WiredMode mode = Shipped.wire(BASE.content(), "scenario", scenario, "difficulty", "easy");
        Bot bot = mode.bots().named("tactician").orElseThrow();
        Dice dice = Dice.seeded(1);
        Game game = mode.rules().start(dice);
        while (game.outcome().isEmpty()) {
            Game twin = mode.rules().restore(game.snapshot(), mode.dice().restore(dice.state()));
            assertThat(twin.view().body()).isEqualTo(game.view().body());
            String action = bot.choose(game, Dice.seeded(0));
            game.apply(action, Log.silent());
            twin.apply(action, (style, message) -> assertThat(message.get()).isNotBlank());
            assertThat(twin.snapshot()).isEqualTo(game.snapshot());
        }

        assertThat(game.view().title()).endsWith("victory");
    }

    @Test
    void inClassicASensiblePartyWinsMostEarlyFightsInThreeToSixRounds() {
        WiredMode classic = Shipped.wire(BASE.content(), "scenario", "classic", "party", "warrior+sorcerer+paladin");
        List<Game> games = LongStream.range(0, 40)
                .mapToObj(seed -> {
                    Game game = classic.start(seed);
                    game.apply("move:east", Log.silent());
                    return Shipped.play(classic, "tactician", game, now -> Shipped.metric(now, "fights") == 8);
                })
                .toList();

        assertThat(games.stream()
                        .mapToLong(game -> Shipped.metric(game, "wins"))
                        .sum())
                .isGreaterThan(40 * 8 * 3 / 4);
        assertThat(games.stream()
                                .mapToLong(game -> Shipped.metric(game, "rounds"))
                                .sum()
                        / (40 * 8.0))
                .isBetween(3.0, 6.0);
    }
}
