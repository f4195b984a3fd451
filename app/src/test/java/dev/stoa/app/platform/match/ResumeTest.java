package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.StoredGame;
import dev.stoa.app.Cli;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    private static final String PLAY = "play zombie --json --seed 7 --set size=200";

    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void useAFreshHome() {
        cli = new Cli(home);
    }

    @Test
    void aResumedGameGoesOnAsIfItHadNeverStopped() {
        cli.line("round\n".repeat(5), PLAY + " --save game");
        cli.line("round\n".repeat(5), "resume game --json");
        assertThat(cli.line("round\n".repeat(5), "resume --json").lastObject())
                .isEqualTo(cli.line("round\n".repeat(15), PLAY).lastObject());
    }

    @Test
    void aSaveOutlivesThePackThatItWasStartedWith() throws IOException {
        Path pack = Files.createDirectories(home.resolve("plugins/ghosts"));
        Files.writeString(
                pack.resolve("pack.json"),
                "{\"format\": 1, \"id\": \"ghosts\", \"name\": \"Ghosts\", \"mode\": \"zombie\"}");
        Files.writeString(
                pack.resolve("ghost.json"),
                "{\"type\": \"kind\", \"id\": \"ghost\", \"name\": \"Ghost\", \"glyph\": \"g\"}");
        Object unbroken = cli.line("round\nround\n", PLAY).lastObject();
        cli.line("round\n", PLAY + " --save game");
        Files.move(pack, home.resolve("removed"));

        assertThat(cli.line("round\n", "resume game --json").lastObject())
                .isEqualTo(unbroken)
                .asString()
                .contains("Ghost");
    }

    @Test
    void aSaveWhoseModeIsMissingIsLeftAlone() throws IOException {
        Path jar = Jars.mode(home, "toss").at(home.resolve("toss.jar"));
        cli.line("", "play toss --json --save game --plugin", jar);
        byte[] before = Files.readAllBytes(home.resolve("saves/game.json"));

        assertThat(cli.line("", "resume game --json"))
                .isEqualTo(new Cli.Result(
                        1,
                        "",
                        "stoa: The save 'game' needs the mode 'toss', which is not installed or is switched off."
                                + " Put its jar in " + home.resolve("plugins")
                                + ", give it with --plugin, or switch it on under Plugins in the menu.\n"));
        assertThat(home.resolve("saves/game.json")).hasBinaryContent(before);
    }

    @Test
    void aNewGameReplacesASaveOnlyWhenTold() {
        cli.line("round\n", PLAY + " --save game");
        assertThat(cli.line("", PLAY + " --save game").err()).startsWith("stoa: There is already a save 'game'");
        assertThat(cli.line("", "resume game --json").lastObject().get("turn").getAsInt())
                .isEqualTo(1);

        cli.line("", PLAY + " --save game --overwrite");
        assertThat(cli.line("", "resume game --json").lastObject().get("turn").getAsInt())
                .isZero();
    }

    @Test
    void plainGamesAreSavedUnderNamesOfTheirOwn() {
        cli.line("", "play zombie --plain");
        cli.line("", "play zombie");
        assertThat(new StoaHome(home).saves().list())
                .map(StoredGame::name)
                .containsExactlyInAnyOrder("zombie-1", "zombie-2");
    }

    @Test
    void aDamagedSaveFallsBackAndSaysSo() throws IOException {
        cli.line("round\nround\n", PLAY + " --save game");
        Files.writeString(home.resolve("saves/game.json"), "{\"format\":1,");

        Cli.Result resumed = cli.line("", "resume game --json");

        assertThat(resumed.err()).startsWith("stoa: Opened the backup of 'game', from turn 1.");
        assertThat(resumed.lastObject().get("turn").getAsInt()).isEqualTo(1);
    }

    @Test
    void playGoesOnWhenNothingCanBeWritten() throws IOException {
        Files.writeString(home.resolve("saves"), "a file where the folder belongs");
        Cli.Result result = cli.line("round\nround\n", PLAY + " --save game");
        assertThat(result.objects()).hasSize(3).allMatch(answer -> answer.has("saveError"));
        assertThat(result.err()).startsWith("stoa: The game is not saved. Could not write ");
        assertThat(result.status()).isEqualTo(1);
    }
}
