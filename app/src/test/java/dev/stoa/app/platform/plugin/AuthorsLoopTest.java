package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What lets an author try a change without making a jar. */
class AuthorsLoopTest {
    private static final String TALENT = "{\"type\": \"coin\", \"id\": \"talent\", \"worth\": %d}";

    @TempDir
    Path temp;

    private Cli cli() {
        return new Cli(temp.resolve("home"));
    }

    private Cli.Result coins(Path... plugins) {
        return cli().line(
                        "",
                        "list content --mode toss",
                        Stream.of(plugins).map(path -> "--plugin=" + path).toArray());
    }

    @Test
    void aFolderOfClassesPlaysAndIsChecked() throws IOException {
        Path classes = Jars.mode(temp, "toss").unpackedAt(temp.resolve("my game/classes"));

        assertThat(cli().ok("run", "toss", "--seed", "1", "--plugin", classes)).startsWith("Outcome: done");
        assertThat(cli().ok("check", classes)).contains("mode toss; keeps the contract");
        assertThat(coins(classes).out()).contains("obol");
    }

    @Test
    void aFolderIsNeverRunIfItIsInstalledOrIsAPack() throws IOException {
        Path ran = temp.resolve("ran");
        Jars mode = Jars.mode(temp, "toss", "constructor", "new java.io.File(\"" + ran + "\").mkdir();");
        mode.unpackedAt(temp.resolve("home/plugins/classes"));
        Path pack = mode.withPack("", "disguised", "zombie", "[]").unpackedAt(temp.resolve("pack"));

        assertThat(cli().stoa("list", "modes", "--plugin", pack).out()).doesNotContain("toss");
        assertThat(ran).doesNotExist();
    }

    @Test
    void aPackOnTheCommandLineStandsInForTheBasePackOfItsId() throws IOException {
        Path jar = Jars.mode(temp, "toss").at(temp.resolve("toss.jar"));
        Path pack = new Jars().withPack("", "base", "toss", TALENT.formatted(6)).unpackedAt(temp.resolve("pack"));

        Cli.Result result = coins(jar, pack);

        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("talent").doesNotContain("obol");
    }

    @Test
    void aBrokenStandInIsSkippedWithItsPlace() throws IOException {
        Path jar = Jars.mode(temp, "toss").at(temp.resolve("toss.jar"));
        Path pack = new Jars().withPack("", "base", "toss", TALENT.formatted(0)).unpackedAt(temp.resolve("pack"));

        Cli.Result result = coins(jar, pack);

        assertThat(result.err()).contains("Skipped", "coins.json:1:");
        assertThat(result.out()).contains("obol");
        assertThat(cli().stoa("check", pack, "--plugin", jar).status()).isEqualTo(1);
    }

    @Test
    void anInstalledPackTakesNoBasePacksPlace() throws IOException {
        Path jar = Jars.mode(temp, "toss").at(temp.resolve("toss.jar"));
        new Jars().withPack("", "base", "toss", TALENT.formatted(6)).unpackedAt(temp.resolve("home/plugins/pack"));

        Cli.Result result = coins(jar);

        assertThat(result.err()).contains("The pack id 'base' is taken");
        assertThat(result.out()).contains("obol");
    }
}
