package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    private static final Path TABLES = Path.of("src/test/resources/tables");

    @TempDir
    Path temp;

    @Test
    void aSpreadsheetsExportBecomesAReadablePack() {
        Cli cli = new Cli(temp);
        Path pack = temp.resolve("autumn");

        assertThat(cli.ok("import", TABLES.resolve("spreadsheet"), "--mode", "rpg", "--out", pack))
                .contains("Wrote 5 entries");

        assertThat(pack.resolve("armor.json"))
                .content()
                .contains("\"name\": \"Helm, crested\", \"cost\": 1200, \"minLevel\": 5, \"defence\": 70");
        assertThat(pack.resolve("weapon.json"))
                .content(StandardCharsets.UTF_8)
                .contains("\"name\": \"Ξίφος\", \"cost\": 300, \"minLevel\": 1, \"damage\": 120");
        cli.ok("check", pack);
    }

    @Test
    void courseworkTablesReplaceTheBaseAndPlay() {
        Cli cli = new Cli(temp);
        Path pack = temp.resolve("spring");

        String report =
                cli.ok("import", TABLES.resolve("slash-header"), "--mode", "rpg", "--out", pack, "--replace-base");

        assertThat(report)
                .contains(
                        "Wrote 10 entries",
                        "ReadMe.txt: Its name is not",
                        "Weaponry.txt:4: The row repeats",
                        "Dropped the scenario 'campaign'");
        assertThat(pack.resolve("hero.json"))
                .content()
                .contains("\"strength\": 710, \"dexterity\": 590, \"agility\": 480");
        assertThat(cli.ok("run", "rpg", "--seed", 1, "--max-turns", 200, "--plugin", pack, "--trace"))
                .contains("Myrto of the Gate");
    }

    @Test
    void aBadRowFailsTheCommandButNotTheOtherRows() throws IOException {
        Path table = Files.writeString(temp.resolve("Weapons.txt"), "Sickle 280 1 43 1\nFlail 300 1 50\n");

        Cli.Result result = new Cli(temp).stoa("import", table, "--mode", "rpg", "--out", temp.resolve("out"));

        assertThat(result.status()).isOne();
        assertThat(result.err()).startsWith(table + ":2: The row has 4 cells");
        assertThat(temp.resolve("out/weapon.json")).content().contains("Sickle").doesNotContain("Flail");
    }

    @Test
    void withoutTablesNothingIsWritten() {
        Cli.Result result = new Cli(temp).stoa("import", temp, "--mode", "rpg", "--out", temp.resolve("out"));

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("gave no entries", "warrior");
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @Test
    void aTabAfterTheNameDoesNotHideTheCountOfCells(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(folder.resolve("Dragons.txt"), "Ash_Wyrm\t1 90 6 2 1\nFen_Wyrm\t1 90 6 2 1\n");
        assertThat(new Cli(folder)
                        .stoa(
                                "import",
                                table.toString(),
                                "--mode",
                                "rpg",
                                "--out",
                                folder.resolve("out").toString())
                        .err())
                .contains("The row has 6 cells");
    }
}
