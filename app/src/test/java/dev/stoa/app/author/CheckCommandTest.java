package dev.stoa.app.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import dev.stoa.app.plugin.Jars;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        assertThat(cli.ok("check", good))
                .isEqualToIgnoringNewLines("ok  " + good + " (pack good for zombie)No problems.");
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
}
