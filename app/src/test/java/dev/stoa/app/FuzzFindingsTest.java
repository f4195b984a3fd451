package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inputs with which the fuzz targets found a fault, each cut down to its cause. */
class FuzzFindingsTest {
    @TempDir
    Path temp;

    private Cli.Result verifyEdited(String mode, String text, String replacement) throws IOException {
        Cli cli = new Cli(temp);
        Path file = temp.resolve("game.jsonl");
        cli.ok("run", mode, "--seed", 1, "--max-turns", 5, "--record", file);
        assertThat(file).content().contains(text);
        Files.writeString(file, Files.readString(file).replace(text, replacement));
        return cli.stoa("replay", file, "--verify");
    }

    @Test
    void storedContentThatNamesAMissingEntryIsBlamedOnTheFileAndNotTheMode() throws IOException {
        Cli.Result result = verifyEdited("zombie", "\"attacker\":\"bad\"", "\"attacker\":\"worse\"");

        assertThat(result.status()).isOne();
        assertThat(result.out() + result.err()).contains("Its entry 'brawl' is damaged. It needs 'worse'");
    }
}
