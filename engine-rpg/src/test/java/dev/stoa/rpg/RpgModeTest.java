package dev.stoa.rpg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.party.Hero;
import java.util.HashSet;
import java.util.List;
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
        Value drink = Sample.object("label", "Drink", "result", Sample.object("water", 2));
        Value search = Sample.object("label", "Search", "result", Sample.object("gold", 50));
        return Sample.content()
                .with(
                        Sample.trail(),
                        Sample.entry(Relic.class, "rod", "afterWin", Sample.object("water", 1)),
                        Sample.entry(Relic.class, "purse", "afterWin", Sample.object("gold", 10)),
                        Sample.entry(Event.class, "well", "text", "A well.", "choices", List.of(drink, search)));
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
        Content content = Sample.content().with(Sample.entry(HeroClass.class, "monk"));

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
        Scenario lost = Sample.entry(
                Scenario.class,
                "lost",
                "rulebook",
                "plain",
                "world",
                "regions",
                "targeting",
                "free",
                "route",
                "nowhere");
        Region empty = Sample.entry(
                Region.class, "void", "minLevel", 1, "maxLevel", 1, "boss", "king", "families", List.of("bird"));

        assertThat(mode.review(Sample.content())).isEmpty();
        assertThat(mode.review(Content.of())).hasSize(4).first().asString().contains("no heroes");
        assertThat(mode.review(Sample.content().with(lost, empty)))
                .extracting(flaw -> flaw.entry().orElseThrow().id())
                .containsExactly("lost", "void");
    }

    @Test
    void rulesKnowNothingOfViewsOrBots() {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.stoa.rpg");

        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackages("dev.stoa.rpg", "..rpg.view", "..rpg.bot", "..rpg.game")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..rpg.view", "..rpg.bot", "..rpg.game")
                .check(classes);
    }
}
