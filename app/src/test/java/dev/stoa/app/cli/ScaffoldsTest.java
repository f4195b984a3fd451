package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.HostException;
import dev.stoa.app.Cli;
import dev.stoa.app.platform.plugin.Jars;
import dev.stoa.app.platform.scaffold.JavaProject;
import dev.stoa.app.platform.scaffold.NewFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScaffoldsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"rpg", "zombie", "toss"})
    void aNewPackAddsAnEntryToAnyMode(String mode) throws IOException {
        Cli cli = new Cli(temp);
        Jars.mode(temp, "toss").at(temp.resolve("plugins/toss.jar"));
        Path pack = temp.resolve("deep/My Pack");

        cli.ok("new", "pack", pack, "--mode", mode);

        cli.ok("check", pack);
        assertThat(cli.ok("list", "content", "--mode", mode, "--plugin", pack)).contains("my-pack-");
        assertThat(cli.ok("run", mode, "--max-turns", 20, "--seed", 1, "--plugin", pack))
                .contains("Outcome: ");
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        Path mine = Files.writeString(temp.resolve("pack.json"), "mine");
        Cli cli = new Cli(temp.resolve(".home"));

        for (Cli.Result result : List.of(
                cli.stoa("new", "pack", temp, "--mode", "zombie"),
                cli.stoa("new", "mode", temp),
                cli.stoa("new", "mode", mine))) {
            assertThat(result.status()).isOne();
            assertThat(result.err()).contains("is not an empty folder");
        }
        assertThat(mine).hasContent("mine");
    }

    @Test
    void aFailedWriteLeavesNothingBehind() {
        NewFolder folder = new NewFolder(temp.resolve("a/b"));
        folder.add("file", "first");
        folder.add("file/inside", "second");

        assertThatThrownBy(folder::write).isInstanceOf(HostException.class).hasMessageContaining("is in the way");
        assertThat(temp).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "dice_duel,dice_duel,games.diceduel",
        "My Game!,my-game,games.mygame",
        "2048,2048,games.my2048",
        "class,class,games.myclass",
        "+++,my-game,games.mygame",
        "rpg,my-rpg,games.myrpg"
    })
    void anyFolderNameGivesAnIdAndAPackage(String folder, String id, String javaPackage) {
        assertThat(JavaProject.named(Path.of(folder), "my-game", "rpg"::equals))
                .isEqualTo(new JavaProject(id, javaPackage));
    }
}
