package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

// --debug hears of every failure in the process.
@Isolated
class CheckCommandTest {
    private static final String BROKEN = "[{\"type\": \"kind\", \"id\": \"good\", \"patch\": true, \"helth\": 1}, 3]";

    @TempDir
    Path temp;

    private Cli cli;

    @BeforeEach
    void open() {
        cli = new Cli(temp);
    }

    @Test
    void aBrokenPluginFailsOnlyACheckThatCoversIt() throws IOException {
        Path bad = new Jars().withPack("", "bad", "zombie", BROKEN).at(temp.resolve("plugins/bad.zip"));
        Path good = new Jars().withPack("", "good", "zombie", "[]").at(temp.resolve("good.zip"));

        Cli.Result all = cli.stoa("check");

        assertThat(all.status()).isOne();
        assertThat(all.out().lines())
                .contains(
                        "ok  zombie (built in)",
                        bad + "/coins.json:1:48: There is no field 'helth'; did you mean 'health'?")
                .endsWith("2 problems.");
        assertThat(cli.ok("check", good)).endsWith("ok  " + good + " (pack good for zombie)\nNo problems.\n");
        assertThat(cli.stoa("run", "zombie", "--seed", 1))
                .satisfies(run -> assertThat(run.status()).isZero(), run -> assertThat(run.err())
                        .hasLineCount(1));
    }

    @Test
    void aPackTakesThePlaceOfItsInstalledCopy() throws IOException {
        new Jars().withPack("", "mine", "zombie", BROKEN).at(temp.resolve("plugins/mine.zip"));

        cli.ok("check", new Jars().withPack("", "mine", "zombie", "[]").at(temp.resolve("mine.zip")));
    }

    @Test
    void aJarIsHeldToTheContract() throws IOException {
        Cli.Result cheat = cli.stoa(
                "check", Jars.mode(temp, "toss", "view", "done = true;").at(temp.resolve("cheat.jar")));

        assertThat(cheat.status()).isOne();
        assertThat(cheat.out()).contains("cheat.jar: The mode 'toss' breaks the contract.", "Seed 1");
        assertThat(cli.ok("check", Jars.mode(temp, "toss").at(temp.resolve("fair.jar"))))
                .contains("keeps the contract");
    }

    @Test
    void aMissingPathIsAProblem() {
        assertThat(cli.stoa("check", temp.resolve("gone")).status()).isOne();
    }

    @Test
    void notesLeaveTheStatusAlone() throws IOException {
        Path pack = new Jars()
                .withPack("", "odd", "rpg", """
        {"type": "perk", "id": "leech", "name": "Leech", "when": "attack", "effects": [{"type": "drain", "percent": 5}]}""")
                .with("more.json.txt", "")
                .at(temp.resolve("plugins/odd.zip"));
        Files.createFile(temp.resolve("plugins/game.jar.download"));
        assertThat(cli.ok("check").lines())
                .endsWith(
                        temp.resolve("plugins/game.jar.download")
                                + ": note: This file is not read. A plugin is a folder, or its name ends in .zip or .jar.",
                        pack
                                + "/more.json.txt: note: This file is not read. Entries must be JSON, in a file whose name ends in .json.",
                        pack
                                + "/coins.json:1:1: note: Effect 1 of 'leech' can do nothing: it reaches monsters, which have no magic to drain.",
                        "ok  " + pack + " (pack odd for rpg)",
                        "No problems.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "run toss", "simulate toss --runs 1", "--plain"})
    void debugShowsWhereAModeThrew(String command) throws IOException {
        Jars.mode(temp, "toss", "apply", "Integer.parseInt(id);").at(temp.resolve("plugins/toss.jar"));
        String throughTheMenu = "3\n1\ntoss\n";
        assertThat(cli.line(throughTheMenu, command + " --debug").err()).containsOnlyOnce("Toss.apply(Mode.java:");
        assertThat(cli.line(throughTheMenu, command).err()).doesNotContain("Toss.apply");
    }
}
