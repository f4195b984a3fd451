package dev.stoa.app.outbreak;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
import dev.stoa.app.Cli;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutbreakCommandsTest {
    private static final Path EXAMPLE = Path.of("../examples/outbreak-pack");

    @TempDir
    Path home;

    private Cli cli() {
        return new Cli(home);
    }

    private Path pack(String id, String entries) throws IOException {
        Path folder = Files.createDirectories(home.resolve(id));
        Files.writeString(
                folder.resolve("pack.json"),
                "{\"format\": 1, \"id\": \"%s\", \"name\": \"A pack\", \"mode\": \"outbreak\"}".formatted(id));
        Files.writeString(folder.resolve("a.json"), entries);
        return folder;
    }

    @Test
    void aPackAddsAKindAToolAndALevelAndItsAuthorLearnsThePar() {
        assertThat(cli().ok("check", EXAMPLE))
                .contains("brute.json:11:3: note: Par for the level 'the-brute' is ")
                .doesNotContain("who-goes-first");
        assertThat(cli().ok("run", "outbreak", "--seed", 1, "--set", "level=the-brute", "--plugin", EXAMPLE))
                .contains("won");
    }

    @Test
    void aLevelThatIsNoPuzzleFailsTheCheckAndStillLoads() throws IOException {
        Path pack = pack("easy", """
            [{"type": "level", "id": "nap", "name": "Nap", "ring": [{"kind": "good"}, {"kind": "bad"}], "tools": {"swap": 1}, "rounds": 9, "seed": 1},
             {"type": "level", "id": "doom", "extends": "nap", "rounds": 1}]""");
        Cli.Result checked = cli().stoa("check", pack);

        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.out())
                .contains(
                        "a.json:1:2: Waiting alone wins the level 'nap'",
                        "a.json:2:2: The solver cannot win the level 'doom'",
                        "2 problems.");
        assertThat(cli().ok("run", "outbreak", "--seed", 1, "--set", "level=nap", "--plugin", pack))
                .contains("won");
    }

    @Test
    void theProtocolGivesAHintWithItsWordsAndUndoes() {
        List<JsonObject> answers = cli().line(
                        ":hint\nwait\n:undo\nswap:ada\nwait\nwait\n",
                        "play outbreak --json --brief --seed 1 --set level=who-goes-first")
                .objects();

        assertThat(answers.get(1).get("hint").getAsString()).isEqualTo("swap:ada");
        assertThat(answers.get(1).get("hintText").getAsString())
                .isEqualTo("Swap Ada and Bo. It leads to a win in round 3.");
        assertThat(answers.get(3).get("fingerprint")).isEqualTo(answers.get(0).get("fingerprint"));
        assertThat(answers.get(6).get("outcome").getAsString()).isEqualTo("won");
    }

    @Test
    void plainModeKeepsItsNumbersPlaysALevelAndRemembersItsStars() {
        String played = cli().line("9\n2\n1\n1\n2\n? 1\n1\nw\nw\n1\nq\n9\n2\n", "--plain")
                .out();

        assertThat(played)
                .containsSubsequence(
                        "2. The Salt Road",
                        "3. Good, Bad and Zombie",
                        "4. Saves",
                        "7. Settings",
                        "9. Outbreak",
                        "Bo, Good 10: falls",
                        "Bo ends Good 10, not fallen",
                        "Outcome: won",
                        "1. Next level",
                        "One Dose",
                        "round 1 of 6");
        assertThat(played).containsPattern("1\\. (★★★|\\*\\*\\*) +1 +The Hamlet");
    }

    @Test
    void anOlderJarKeepsTheIdOutbreak() throws IOException {
        Jars.mode(home, "outbreak").at(home.resolve("plugins/mine.jar"));

        assertThat(cli().ok("run", "outbreak", "--seed", 1)).contains("done");
    }

    @Test
    void aWinWithHintsIsMarkedAsHelpedEvenAfterASave() {
        String level = " --plain --seed 1 --set level=who-goes-first";
        cli().line("hint\nquit\n", "play outbreak --save helped" + level);

        assertThat(cli().line("swap:ada\n>\n", "resume helped --plain").out())
                .contains("Saved in round 3", "Played with the help of hints.");
        assertThat(cli().line("9\n2\n", "--plain").out())
                .contains("You have 0 of 72 stars, and 3 more with hints.", "Who Goes First (with hints)");

        assertThat(cli().line("swap:ada\n>\n", "play outbreak" + level).out())
                .contains("Saved in round 3")
                .doesNotContain("help of hints");
        assertThat(cli().line("9\n2\n", "--plain").out())
                .contains("You have 3 of 72 stars.")
                .doesNotContain("(with hints)");
    }

    @Test
    void theSmallerVillagesAreOfferedFirstButScriptsKeepTheLargeOne() {
        GameMode mode = ClassPathPlugins.mode("outbreak");
        Option level =
                mode.options(ClassPathPlugins.content(mode), Profile.EMPTY).get(0);

        assertThat(level.shownValues()).endsWith("random-hamlet", "random-farmstead", "random");
        assertThat(level.values()).endsWith("random", "random-hamlet", "random-farmstead");
        assertThat(level.defaultValue()).isEqualTo("random");
    }
}
