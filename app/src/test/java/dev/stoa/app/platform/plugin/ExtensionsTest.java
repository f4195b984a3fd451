package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.Released;
import dev.stoa.app.SeatedModes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtensionsTest {
    private static final String BOT = """
            public Module module() { return binder -> Bots.binder(binder).addBinding("%s").toInstance((game, dice) -> %s); }
            """;
    private static final String FIRST = "game.actions().stream().filter(Action::enabled).findFirst().get().id()";
    private static final String FACES = """
            public record Owl(int eyes) implements Mode.Face {}
            public record Mint(String id) implements Entry {}
            public List<Class<? extends Record>> subtypes() { return List.of(Owl.class); }
            public List<ContentType> contentTypes() { return List.of(ContentType.of("mint", Mint.class)); }
            """;

    @TempDir
    Path home;

    private Cli cli;
    private Path toss;

    @BeforeEach
    void install() throws IOException {
        cli = new Cli(home);
        Jars.mode(home, "other").at(home.resolve("plugins/other.jar"));
        toss = Jars.mode(home, "toss").at(home.resolve("plugins/toss.jar"));
    }

    private Path install(String id, String mode, String members) throws IOException {
        return Jars.extension(home, id, mode, members, toss).at(home.resolve("plugins/" + id + ".jar"));
    }

    @ParameterizedTest
    @CsvSource({"zombie", "toss", "diver"})
    void aBotJoinsAnyModeAndChangesNoScript(String mode) throws IOException {
        Released.copy(Released.matching("jars").get(0), home.resolve("plugins"));
        String before = cli.ok("run", mode, "--seed", 1);

        Path jar = install("eager", mode, BOT.formatted("eager", FIRST));

        assertThat(cli.ok("run", mode, "--seed", 1)).isEqualTo(before);
        assertThat(cli.ok("run", mode, "--seed", 1, "--bot", "eager", "--max-turns", 50))
                .contains("Outcome: ");
        assertThat(cli.ok("list", "bots", "--mode", mode)).containsPattern("eager +no +eager");
        assertThat(cli.ok("list", "extensions"))
                .containsPattern(mode + " +eager +no +eager +" + Pattern.quote(jar.toString()));
        assertThat(cli.ok("check", jar)).contains("extension eager for " + mode + "; keeps the contract");
    }

    @Test
    void codeAndContentTypesJoinAJarsModeAndItsSavesNeedThem() throws IOException {
        cli.ok("play", "toss", "--seed", 1, "--json", "--save", "old");
        Path jar = install("owls", "toss", FACES);
        new Jars().withPack("", "athens", "toss", """
                [{"type": "mint", "id": "laurion"}, {"type": "coin", "id": "obol", "patch": true, "faces": [{"type": "owl", "eyes": 2}]}]
                """).at(home.resolve("plugins/athens.zip"));
        cli.ok("play", "toss", "--seed", 1, "--json", "--save", "new", "--record", home.resolve("new.jsonl"));
        cli.ok("resume", "new", "--json");
        cli.ok("resume", "old", "--json");
        assertThat(cli.ok("schema", "toss", "--markdown")).contains("`mint`", "`owl`", "`eyes`");
        assertThat(cli.ok("schema", "toss")).contains("\"owl\"");

        Files.delete(jar);
        Files.delete(home.resolve("plugins/athens.zip"));
        byte[] save = Files.readAllBytes(home.resolve("saves/new.json"));

        cli.ok("resume", "old", "--json");
        assertThat(List.of(
                        cli.stoa("resume", "new", "--json"), cli.stoa("replay", home.resolve("new.jsonl"), "--verify")))
                .allSatisfy(result ->
                        assertThat(result.err() + result.out()).contains("needs the extension 'owls' of 'toss'"));
        assertThat(home.resolve("saves/new.json")).hasBinaryContent(save);
    }

    @Test
    void onlyASaveInWhichItsBotSitsNeedsAnExtensionOfBots() throws IOException {
        cli = SeatedModes.withRace(home);
        Path jar = install("walker", "race", BOT.formatted("walker", "\"walk\""));
        cli.line("walk\n", "play race --json --save plain --seat fox=random");
        cli.line("walk\n", "play race --json --save seated --seat fox=walker --record", home.resolve("seated.jsonl"));
        cli.ok("resume", "seated", "--json");

        PlayerHost host = Homes.host(home);
        assertThat(host.plugins()).anyMatch(plugin -> plugin.offers().equals("extension walker for race"));
        host.switchPlugin(jar.getFileName().toString(), false);

        cli.ok("resume", "plain", "--json");
        cli.ok("replay", home.resolve("seated.jsonl"), "--verify");
        assertThat(cli.stoa("resume", "seated", "--json").err()).contains("needs the extension 'walker'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tos  |                                                                   | There is no mode 'tos'; did you mean 'toss'?
            toss | public Module module() { throw new IllegalStateException("Oh"); } | it threw IllegalStateException at More.java:4: Oh
            toss | public Module module() { return b -> { throw new Error("Oh"); }; } | it threw Error at More.java:4: Oh
            toss | public Module module() { return b -> b.bind(Runnable.class); } | Guice says
            toss | public Module module() { return b -> b.bind(dev.stoa.api.dice.DiceSource.class).toProvider(() -> null); } | replace nothing
            toss | BOT random | The bot name 'random' is taken by Stoa.
            toss | BOT eager  | The bot name 'eager' is taken by the extension 'eager'.
            toss | BOT a,b    | The name 'a,b' must be
            rpg  | BOT brawler | The bot name 'brawler' is taken by the mode.
            rpg  | BOT tactician-no-ice | There is already a bot named 'tactician-no-ice'.
            toss | public record C(String id) implements Entry {} public List<ContentType> contentTypes() { return List.of(ContentType.of("coin", C.class)); } | The content type name 'coin' is taken by the mode.
            toss | public record C() {} public List<Class<? extends Record>> subtypes() { return List.of(C.class); } | implements no interface
            """)
    void aBrokenOneIsNamedAndTheModeGoesOn(String mode, String members, String reason) throws IOException {
        install("eager", "toss", BOT.formatted("eager", FIRST));
        install(
                "odd",
                mode,
                members == null
                        ? ""
                        : members.startsWith("BOT ") ? BOT.formatted(members.substring(4), FIRST) : members);

        Cli.Result result = mode.equals("rpg")
                ? cli.stoa("run", "rpg", "--seed", 1, "--max-turns", 1)
                : cli.stoa("run", "toss", "--seed", 1, "--bot", "eager");

        assertThat(result.status()).isZero();
        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains("odd.jar: The extension 'odd' is left out.", reason);
    }

    @Test
    void oneThatCannotLinkWithoutItsModeAsksForIt() throws IOException {
        Jars.extension(home, "umpire", "toss", "final Object referee = new Mode.Referee() {};", toss)
                .at(home.resolve("plugins/umpire.jar"));
        cli.ok("list", "extensions");

        Files.delete(toss);
        Files.delete(home.resolve("plugins/other.jar"));

        assertThat(cli.stoa("list", "modes").err()).contains("umpire.jar", "Is the mode that it extends installed");
    }

    @Test
    void aThrowInPlayNamesTheExtension() throws IOException {
        Path jar = install("clumsy", "toss", BOT.formatted("clumsy", "\"\" + 1 / (game.actions().size() - 1)"));

        assertThat(cli.stoa("run", "toss", "--seed", 1, "--bot", "clumsy").err())
                .contains("The bot 'clumsy' threw ArithmeticException: / by zero, in the extension 'clumsy'");
        assertThat(cli.line("", "simulate toss --seed 1 --runs 1 --bot clumsy").err())
                .contains("by zero, in the extension 'clumsy'");
        assertThat(cli.stoa("check", jar).out()).contains("with the extension 'clumsy', breaks the contract");
    }

    @Test
    void aBotThatCannotBeBuiltForSomeOptionsFailsOnlyWhereItSits() throws IOException {
        install("fussy", "rpg", """
        public Module module() {
            return binder -> {
                var options = binder.getProvider(dev.stoa.api.option.Options.class);
                Bots.binder(binder).addBinding("fussy").toProvider(() -> {
                    int letters = 1 / (options.get().text("scenario").length() - "classic".length());
                    return (game, dice) -> "start";
                });
            };
        }
        """);

        assertThat(cli.line("", "run rpg --seed 1 --set scenario=classic --max-turns 5")
                        .status())
                .isZero();
        assertThat(cli.line("", "run rpg --seed 1 --set scenario=classic --bot fussy")
                        .err())
                .contains("The extension 'fussy'", "ArithmeticException");
    }

    @Test
    void aReviewThatThrowsNamesItsExtension() throws IOException {
        install("picky", "toss", """
        public List<Flaw> review(Content content) {
            return content.find(Mode.Coin.class, "drachma").isPresent() ? List.of(Flaw.of("" + 1 / 0)) : List.of();
        }
        """);
        new Jars()
                .withPack("", "athens", "toss", "[{\"type\": \"coin\", \"id\": \"drachma\", \"extends\": \"obol\"}]")
                .at(home.resolve("plugins/athens.zip"));

        assertThat(cli.stoa("run", "toss", "--seed", 1).err()).contains("The extension 'picky' fails on this content");
    }

    @Test
    void aModePaysOnlyForItsOwnExtensionsAndTriesThemTogether() throws IOException {
        String counting = """
   public Module module() { return binder -> Bots.binder(binder).addBinding(id()).toInstance((game, dice) -> "toss"); }
   public List<Flaw> review(Content content) { System.setProperty("reviews", System.getProperty("reviews") + "+"); return List.of(); }
   """;
        install("a", "toss", counting);
        for (String id : List.of("b", "c", "d")) {
            install(id, "toss", BOT.formatted(id, FIRST));
        }
        System.setProperty("reviews", "");

        cli.ok("run", "other", "--seed", 1);
        assertThat(System.getProperty("reviews")).isEmpty();

        cli.ok("run", "toss", "--seed", 1, "--bot", "d");
        assertThat(System.clearProperty("reviews"))
                .as("one trial, and one load for the game")
                .isEqualTo("++");
    }

    @Test
    void oneBrokenExtensionAmongManyIsLeftOutAlone() throws IOException {
        for (String id : List.of("a", "b", "c", "d", "e")) {
            install(id, "toss", BOT.formatted(id.equals("d") ? "b" : id, FIRST));
        }

        Cli.Result listed = cli.stoa("list", "extensions", "--mode", "toss");

        assertThat(listed.err().lines())
                .singleElement()
                .asString()
                .contains("'d' is left out", "taken by the extension 'b'");
        assertThat(listed.out()).contains("a.jar", "b.jar", "c.jar", "e.jar").doesNotContain("d.jar");
    }
}
