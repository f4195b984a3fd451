package dev.stoa.rpg;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.party.Hero;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RpgModeTest {
    private final RpgMode mode = new RpgMode();

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"grid, 1", "campaign, 1", "trail, 1", "grid, 2", "campaign, 2", "trail, 3"})
    void keepsTheContract(String scenario, String players) {
        ModeContract.check(mode, withATrail(), Map.of("scenario", scenario, "players", players));
    }

    /** The contract says little about a scenario unless its games meet the rules that set it apart. */
    @Test
    void theTrailHasWaterRelicsAndEvents() {
        WiredMode trail = WiredMode.of(mode, withATrail(), Map.of("scenario", "trail"));
        Set<String> taken = new HashSet<>();
        StringBuilder said = new StringBuilder();
        for (int seed = 1; seed <= 6; seed++) {
            Game game = trail.start(seed);
            Dice dice = Dice.seeded(seed);
            for (int turn = 0; turn < 300 && game.outcome().isEmpty(); turn++) {
                String action = trail.bot("tactician").choose(game, dice);
                taken.add(action.split(":")[0]);
                game.apply(action, (style, message) -> said.append(message.get()));
            }
        }
        assertThat(taken).contains("relic", "answer");
        assertThat(said).contains("The water is gone");
    }

    private static Content withATrail() {
        Event.Choice drink = a(Event.Choice.class)
                .with(Event.Choice::label, "Drink")
                .with(
                        Event.Choice::result,
                        a(Consequence.class).with(Consequence::water, 2).build())
                .build();
        Event.Choice search = a(Event.Choice.class)
                .with(Event.Choice::label, "Search")
                .with(
                        Event.Choice::result,
                        a(Consequence.class).with(Consequence::gold, 50).build())
                .build();
        return Sample.content()
                .with(
                        Sample.trail().build(),
                        a(Relic.class, "rod")
                                .withSome(
                                        Relic::afterWin,
                                        a(Consequence.class)
                                                .with(Consequence::water, 1)
                                                .build())
                                .build(),
                        a(Relic.class, "purse")
                                .withSome(
                                        Relic::afterWin,
                                        a(Consequence.class)
                                                .with(Consequence::gold, 10)
                                                .build())
                                .build(),
                        a(Event.class, "well")
                                .with(Event::text, "A well.")
                                .withAll(Event::choices, drink, search)
                                .build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            anna | There is no hero or class 'anna'; did you mean 'ana'?
            ana+ANA | The hero 'ana' is in the party twice; choose different heroes.
            ana+bo+cy+warrior | A party has one to three heroes, not 4.
            ana+ | There is no hero or class ''; choose from warrior, monk, ana, bo, cy.
            monk | There are not enough heroes of the class 'monk' for this party.
            """)
    void refusesABadParty(String party, String sentence) {
        Content content = Sample.content().with(a(HeroClass.class, "monk").build());

        assertThatThrownBy(() -> WiredMode.of(mode, content, Map.of("party", party)))
                .isInstanceOf(OptionException.class)
                .hasMessage(sentence);
    }

    @Test
    void aClassStandsForAHeroWhoIsNotNamed() {
        assertThat(Playtable.grid("warrior+ana+warrior").adventure.heroes())
                .extracting(Hero::id)
                .containsExactly("bo", "ana", "cy");
    }

    @Test
    void reviewsContentThatCannotBePlayed() {
        Scenario lost = a(Scenario.class, "lost")
                .with(Scenario::rulebook, "plain")
                .with(Scenario::world, Scenario.WorldRule.REGIONS)
                .with(Scenario::targeting, Scenario.TargetRule.FREE)
                .with(Scenario::route, "nowhere")
                .build();
        Region empty = a(Region.class, "void")
                .with(Region::minLevel, 1)
                .with(Region::maxLevel, 1)
                .with(Region::boss, "king")
                .withAll(Region::families, "bird")
                .build();

        assertThat(mode.review(Sample.content())).isEmpty();
        assertThat(mode.review(Content.of())).hasSize(4).first().asString().contains("no heroes");
        assertThat(mode.review(Sample.content().with(lost, empty)))
                .extracting(flaw -> flaw.entry().orElseThrow().id())
                .containsExactly("lost", "void");
    }
}
