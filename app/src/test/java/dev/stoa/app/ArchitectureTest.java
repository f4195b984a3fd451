package dev.stoa.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.stoa.api.game.Bot;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses STOA = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.stoa");
    /** A mechanic's package has these beside its rules. */
    private static final String MECHANICS_SCREENS_AND_ADVICE =
            "dev\\.stoa\\.rpg\\.mechanics\\..*(Screens|Style|Advice|Strategy)(\\$.*)?";

    private static final String[] ENGINES = {"dev.stoa.rpg..", "dev.stoa.zombie.."};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dev.stoa.api..    | com.google.inject..
        dev.stoa.rpg..    | com.google.inject.. jakarta.inject..
        dev.stoa.zombie.. | com.google.inject.. jakarta.inject..
        dev.stoa.ui..     | com.googlecode.lanterna.. org.jline.utils
        dev.stoa.data..   | com.google.gson.. org.apache.commons.csv.. org.apache.commons.io..
        dev.stoa.app..    | dev.stoa.ui.. dev.stoa.data.. com.google.gson..  com.google.inject.. picocli.. org.jline.. org.jfree.. javax.. org.apache.commons.io.. org.apache.sshd.. org.objectweb.asm
        """)
    void aModuleUsesOnlyTheApiAndItsOwnLibraries(String module, String libraries) {
        String[] allowed = (module + " dev.stoa.api.. java.. org.jspecify.. " + libraries).split(" ");
        classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(allowed))
                .check(STOA);
    }

    @Test
    void enginesDoNoIoAndKnowNoClockAndNoChanceButDice() {
        noClasses()
                .that()
                .resideInAnyPackage(ENGINES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..",
                        "java.net..",
                        "java.time..",
                        "java.security..",
                        "java.util.random..",
                        "dev.stoa.api.host..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\.(?!Serializable).*|java\\.util\\..*Random|java\\.util\\.Date")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Collections.class, "shuffle", List.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(STOA);
    }

    @Test
    void anEnginesRulesKnowNothingOfItsViewsOrBots() {
        String[] viewsAndBots = {
            "dev.stoa.zombie.view..",
            "dev.stoa.zombie.outbreak",
            "dev.stoa.zombie.outbreak.view",
            "dev.stoa.zombie.village.view",
            "dev.stoa.zombie.factions",
            "dev.stoa.zombie.factions.view",
            "dev.stoa.rpg.view..",
            "dev.stoa.rpg.game..",
            "dev.stoa.rpg.bot..",
            "dev.stoa.rpg.start"
        };
        noClasses()
                .that()
                .resideInAnyPackage("dev.stoa.rpg.*..", "dev.stoa.zombie.*..")
                .and()
                .resideOutsideOfPackages(viewsAndBots)
                .and()
                .haveNameNotMatching(MECHANICS_SCREENS_AND_ADVICE + "|.*Module")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(viewsAndBots)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Scene.class, Bot.class)
                .check(STOA);
    }

    @Test
    void theRpgsSpiStandsOnTheApiAlone() {
        noClasses()
                .that()
                .resideInAPackage("dev.stoa.rpg.spi")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.stoa\\.rpg\\.(?!spi).*")
                .check(STOA);
    }

    /** It is written as an extension would be, and only the wiring names it. */
    @Test
    void theFormationStandsOnTheSpiAlone() {
        String formation = "dev.stoa.rpg.formation";
        noClasses()
                .that()
                .resideInAPackage(formation)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.stoa\\.(rpg\\.(?!spi|formation)|api\\.internal).*")
                .check(STOA);
        noClasses()
                .that()
                .resideOutsideOfPackage(formation)
                .and()
                .haveNameNotMatching(".*\\.Rpg(Mode|Module)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(formation)
                .check(STOA);
    }

    @Test
    void onlyTheModeNamesTheBuiltInEffects() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.stoa.rpg.effects")
                .and()
                .haveNameNotMatching(".*\\.(RpgMode|Species)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.stoa.rpg.effects")
                .check(STOA);
    }

    /** An API type may hand its work to an internal class, which in turn uses the API. */
    @Test
    void packagesHaveNoCycles() {
        DescribedPredicate<JavaClass> internal = resideInAPackage("dev.stoa.api.internal..");
        slices().matching("dev.stoa.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("dev.stoa.api..").and(not(internal)), internal)
                .check(STOA);
    }

    @Test
    void theApisOwnPackagesHoldOnlyPublicTypes() {
        classes()
                .that()
                .resideInAPackage("dev.stoa.api..")
                .and()
                .resideOutsideOfPackage("dev.stoa.api.internal..")
                .and()
                .areTopLevelClasses()
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .bePublic()
                .check(STOA);
    }

    /** Several players can share one JVM only if none of them gets the launcher's terminal, environment or signals. */
    @Test
    void onlyTheLauncherTouchesTheProcess() {
        String members = String.join(
                "|",
                "java\\.lang\\.System\\.(exit|in|out|err|set\\w+|getenv|getPropert\\w+|console)\\b.*",
                "java\\.lang\\.Runtime\\.(exit|halt|exec|\\w+ShutdownHook)\\b.*",
                "java\\.lang\\.ProcessBuilder\\..*",
                "java\\.io\\.FileDescriptor\\..*",
                "java\\.[\\w.]+\\.(systemDefault\\w*|[gs]etDefault|defaultCharset)\\(.*",
                "org\\.jline\\.(?!utils\\.WCWidth).*",
                "dev\\.stoa\\.app\\.console\\..*");
        assertThat(STOA.stream()
                        .filter(resideOutsideOfPackages("dev.stoa.app", "dev.stoa.app.cli..", "dev.stoa.app.console"))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getTarget().getFullName().matches(members))
                        .map(access -> access.getOriginOwner().getSimpleName()))
                // A shutdown hook of the launcher's, what finds the jars for 'stoa new', and the two that start bots'
                // processes.
                .containsOnly("ExitGuard", "SdkFiles", "ChildProcesses", "OrphanGuard");
    }

    @Test
    void thereIsNoStaticStateAndNoInjectionButByConstructor() {
        fields().that().areStatic().should().beFinal().check(STOA);
        noMembers()
                .that()
                .doNotHaveName("<init>")
                .should()
                .beAnnotatedWith(jakarta.inject.Inject.class)
                .orShould()
                .beAnnotatedWith(com.google.inject.Inject.class)
                .check(STOA);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(STOA.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"api", "app", "data", "ui-text"})
    void thePlatformNamesNoGame(String module) throws IOException {
        Pattern games = Pattern.compile("(?i)\\b(hero(es)?|zombies?|rpg|outbreak|factions)\\b");
        try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(games.matcher(Files.readString(file)).results().map(match -> match.group()))
                        .as(file.toString())
                        .isEmpty();
            }
        }
    }

    @Test
    void theRpgsBotsAndScenesOnlyReadTheGame() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.stoa.rpg.bot..", "dev.stoa.rpg.view..")
                .or()
                .haveNameMatching(MECHANICS_SCREENS_AND_ADVICE)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "dev\\.stoa\\.rpg\\..*\\.(Adventure|Area|Fight|Fighter|Hero|Monster|Inventory|Conditions)")
                .check(STOA);
    }

    @Test
    void theRpgsScenesAndBotsAskForNoKindOfWorldOrPurse() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.stoa.rpg.bot..", "dev.stoa.rpg.view..")
                .should()
                .callMethodWhere(
                        target(nameMatching("road|world|sharedBag")).and(target(owner(nameMatching(".*\\.Scenario")))))
                .check(STOA);
    }

    @Test
    void onlyTheWiringAndTheGameNameTheRpgsMechanics() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.stoa.rpg", "dev.stoa.rpg.game", "dev.stoa.rpg.start", "dev.stoa.rpg.mechanics.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.stoa.rpg.mechanics.*")
                .check(STOA);
    }

    @Test
    void thePlatformKnowsNothingOfTheCommandLine() {
        noClasses()
                .that()
                .resideInAPackage("dev.stoa.app.platform..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.stoa.app.cli..", "picocli..")
                .check(STOA);
    }

    @ParameterizedTest
    @CsvSource({
        "move, TurnController",
        "takeBack, TurnController",
        "undo,",
        "update, TurnController",
        "setPace, TurnController",
        "awaitHint, HintController",
        "apply,",
        "applyBotMove,",
        "awaitBot,"
    })
    void onlyAControllerTakesTurnsInAFrontEnd(String method, String controller) {
        assertThat(STOA.stream()
                        .filter(resideInAPackage("dev.stoa.ui.."))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getTargetOwner().isAssignableTo(Session.class)
                                && access.getName().equals(method))
                        .map(access -> access.getOriginOwner().getSimpleName())
                        .distinct())
                .containsExactlyElementsOf(Stream.ofNullable(controller).toList());
    }

    @Test
    void everyClassHasANameOfItsOwn() {
        assertThat(STOA.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }
}
