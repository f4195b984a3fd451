package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player must never get: anything of the machine, anything of another player's, and a way to steer another's terminal. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ForbiddenTest {
    private static final String TWO_AT_BULLS = "bulls --seat second=open";

    private TestServer server;
    private Ssh ssh;
    private Path scratch;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        scratch = folder;
        Path home = Files.createDirectories(TestServer.home(folder));
        SeatedModes.withBulls(home);
        SeatedModes.withHearts(home);
        Jars.mode(folder, "leaky", "apply", "if (!done) throw new IllegalStateException(\"the code is 4711\");")
                .at(home.resolve("plugins/leaky.jar"));
        Jars.mode(folder, "loud", "apply", "log.say(() -> \"\\u001b]0;title\\u0007 \\u009b2J\");")
                .at(home.resolve("plugins/loud.jar"));
        server = new TestServer(folder, true, "'connectionsPerPlayer': 20");
        ssh = server.ssh;
        Stream.of("ann", "bob", "eve").forEach(name -> ssh.ok(name, "register"));
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sh",
                "scp -f /etc/passwd",
                "list modes; id",
                "$(id)",
                "run zombie",
                "simulate zombie --runs 1",
                "replay x",
                "clean --yes",
                "check /etc",
                "new mode x",
                "import /etc",
                "serve",
                "list packs",
                "list extensions",
                "play zombie --plugin /etc",
                "play zombie --record x",
                "play zombie --debug",
                "--plugin /etc",
                "play zombie --save ../bob",
                "resume ../../bob/saves/own"
            })
    void noOtherCommandAndNoFlagThatNamesAFile(String line) {
        Cli.Result result = ssh.run("eve", line);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("stoa: ").hasLineCount(1);
    }

    @Test
    void anArgumentIsNeverReadAsAFileOfArguments() throws IOException {
        Path file = Files.writeString(scratch.resolve("words"), "classified");

        assertThat(ssh.run("eve", "@" + file).err())
                .contains("There is no command")
                .doesNotContain("classified");
    }

    @Test
    void noSubsystemAndNoForwardedPort() {
        assertThat(ssh.open("-s", "eve", "sftp").finish("").err()).contains("subsystem request failed");
        assertThat(ssh.open("-W 127.0.0.1:" + ssh.port(), "eve", "").finish("")).satisfies(result -> {
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("open failed");
        });
        assertThat(ssh.open("-T -o ExitOnForwardFailure=yes -R 0:127.0.0.1:" + ssh.port(), "eve", "list modes")
                        .finish("")
                        .err())
                .contains("remote port forwarding failed");
    }

    @Test
    void noPathOfTheServerInAnError() throws IOException {
        ssh.ok("pat", "play zombie --json --save torn");
        Files.writeString(server.file("players/pat/saves/torn.json"), "{");
        Files.deleteIfExists(server.file("players/pat/saves/torn.json.bak"));

        assertThat(ssh.run("pat", "resume torn").err()).startsWith("stoa: torn.json is damaged");
        assertThat(ssh.run("pat", "resume missing").err())
                .contains("There is no save 'missing'")
                .doesNotContain("/", "home");
        assertThat(ssh.open("pat", "").finish("5\n1\n1\n").out()).doesNotContain(scratch.toString());
        server.awaitLog(server.file("players/pat/saves/torn.json").toString());
    }

    @Test
    void noPathOfTheServerInANoticeOrAScore() throws IOException {
        ssh.open("nat", "play zombie --json --save twice").finish("round\nround\n");
        Files.writeString(server.file("players/nat/saves/twice.json"), "{");
        assertThat(ssh.run("nat", "resume twice --json").err())
                .contains("Opened the backup", " twice.json is damaged")
                .doesNotContain("/");

        ssh.open("nat", "play bulls --json --seat second=human")
                .finish("hide:1234\nhide:5678\nguess:5678\nguess:9012\n");
        assertThat(ssh.ok("eve", "scores bulls --format json"))
                .contains("\"player\": \"nat\"")
                .doesNotContain("recording", scratch.toString());
    }

    @Test
    void noPluginsInTheMenu() {
        assertThat(ssh.ok("eve", "")).contains("Settings").doesNotContain("Plugins");
    }

    @Test
    void nothingOfWhatAFailingModeSays() {
        Cli.Result result = ssh.open("eve", "play leaky --json").finish("toss\n");

        assertThat(result.err()).contains("The game of 'leaky' has failed.").doesNotContain("4711");
        server.awaitLog("the code is 4711");
    }

    @Test
    void noOtherPlayersSave() {
        ssh.ok("bob", "play zombie --json --save own");

        assertThat(ssh.ok("eve", "list saves")).doesNotContain("own");
        assertThat(ssh.run("eve", "resume own").err()).contains("There is no save 'own'");
    }

    @Test
    void noSeatInAnotherPlayersOwnGame() {
        try (SshProcess playing = ssh.open("solo", "play zombie --json --save mine")) {
            playing.next();
            String id = JsonParser.parseString(ssh.ok("eve", "list matches --mode zombie --format json"))
                    .getAsJsonArray()
                    .asList()
                    .stream()
                    .map(JsonElement::getAsJsonObject)
                    .filter(match -> match.get("summary").getAsString().equals("solo"))
                    .findFirst()
                    .orElseThrow()
                    .get("id")
                    .getAsString();

            assertThat(ssh.run("eve", "join " + id).err()).contains("a game of solo alone");
            assertThat(ssh.run("eve", "resume mine").err()).contains("There is no save 'mine'");
            JsonObject watched =
                    ssh.open("eve", "watch " + id + " --json").finish("round\n").lastObject();
            assertThat(watched.get("error").getAsString()).isEqualTo("It is the turn of player.");
            assertThat(watched.get("seed").isJsonNull()).isTrue();
        }
    }

    @Test
    void noSeatThatIsTakenOrKeptForAnother() {
        String match = ssh.create("ann", "bulls --seat second=bob");

        assertThat(ssh.run("eve", "join " + match).err()).contains("no seat that is open to you");
        assertThat(ssh.run("eve", "join " + match + " --seat first").status()).isOne();
        assertThat(ssh.run("bob", "join " + match + " --json")
                        .lastObject()
                        .get("seat")
                        .getAsString())
                .isEqualTo("second");
    }

    @Test
    void noSecretSeedFingerprintHintOrFileOfAMatchThatRuns() {
        String match = ssh.create("cal", TWO_AT_BULLS);
        try (SshProcess cal = ssh.open("cal", "join " + match + " --json");
                SshProcess dot = ssh.open("dot", "join " + match + " --json");
                SshProcess eve = ssh.open("eve", "watch " + match + " --json")) {
            eve.next();
            cal.ownTurn();
            assertThat(cal.refusal(":hint")).contains("no hints");
            assertThat(dot.refusal("hide:5678")).isEqualTo("It is the turn of first.");
            assertThat(eve.refusal("hide:5678")).isEqualTo("It is the turn of first.");
            cal.send("hide:1234\n");
            dot.ownTurn();
            dot.send("hide:5678\n");
            eve.next(object -> object.get("turn").getAsInt() == 2);

            assertThat(cal.out()).contains("Your code is 1234");
            assertThat(dot.out()).doesNotContain("1234");
            assertThat(eve.out()).doesNotContain("1234", "5678").contains("\"seat\":null");
            assertThat(ssh.ok("cal", "list saves")).isEqualTo("There are none.\n");
            assertThat(server.file("players/cal/recordings")).doesNotExist();
        }
    }

    @Test
    void noSeatOrSaveOfAnEarlierPlayerOfTheSameName() throws IOException {
        String match = ssh.create("ann", TWO_AT_BULLS);
        ssh.ok("heir", "join " + match + " --json");
        ssh.ok("heir", "play zombie --json --save left");
        Files.delete(server.file("players/heir/authorized_keys"));

        assertThat(ssh.run("heir", "join " + match).err()).contains("for good");
        assertThat(ssh.ok("heir", "list saves")).doesNotContain("left");
    }

    @Test
    void noLookAtTheDealBeforeTheMatchBegins() {
        JsonObject waiting =
                ssh.run("bob", "play hearts --seat west=open --json").lastObject();

        assertThat(waiting.get("view"))
                .isEqualTo(ssh.run("eve", "watch " + waiting.get("match").getAsString() + " --json")
                        .lastObject()
                        .get("view"));
        assertThat(waiting.has("observation")).isFalse();
    }

    @Test
    void noSeedOfASharedMatchEvenInAModeWithoutSecrets() {
        Cli.Result created = ssh.run("ann", "play factions --seat bad=open --json");
        String match = created.lastObject().get("match").getAsString();

        assertThat(created.out()).contains("\"seed\":null", "\"fingerprint\":null");
        assertThat(created.err()).isEmpty();
        assertThat(ssh.ok("ann", "join " + match)).contains("Factions. Type ?").doesNotContain("seed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed 1", "--daily"})
    void nobodyChoosesTheSeedOfASharedMatch(String flag) {
        assertThat(ssh.run("ann", "play " + TWO_AT_BULLS + " " + flag).err()).contains("Nobody may choose the seed");
    }

    @Test
    void noEscapeCodeReachesAnotherTerminalOrTheLog() {
        String codes = "\033]0;title\007 \u009b2J \u202e";
        String match = ssh.create("fay", TWO_AT_BULLS);
        try (SshProcess plain = ssh.open("gus", "join " + match);
                SshProcess screen = ssh.open("-tt", "eve", "watch " + match)) {
            plain.await("Waiting for fay");
            screen.await("watching: eve");
            Cli.Result sender =
                    ssh.open("fay", "join " + match + " --json").finish("hide:" + codes + "\n:say " + codes + " end\n");
            ssh.run("fay", "\033]0;title\007");

            assertThat(sender.lastObject().getAsJsonArray("chat").toString()).contains("?]0;title? ?2J ? end");
            assertThat(plain.await("? end").out()).doesNotContain("\033", "\007", "\u009b", "\u202e");
            assertThat(screen.await("? end").out()).doesNotContain("\033]", "\u009b", "\u202e");
            server.awaitLog("There is no command '?]0;title?'");
        }
    }

    @Test
    void whatAModeRepeatsOfATypedMoveStaysText() {
        assertThat(ssh.open("eve", "play loud").finish("toss\n").out())
                .contains("?]0;title? ?2J")
                .doesNotContain("\033", "\u009b");
        assertThat(ssh.open("eve", "play loud --json").finish("toss\n").out())
                .contains("\\u001b]0;title")
                .doesNotContain("\033", "\u009b");
    }
}
