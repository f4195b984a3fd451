package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.Released;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.store.StoreException;
import dev.stoa.ui.menu.FinishedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredGamesTest {
    private static final String WHOLE_GAME = "round\n".repeat(20);

    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void playOneGameToItsEndAndOneNot() throws IOException {
        cli = new Cli(home);
        Path recordings = Files.createDirectories(home.resolve("recordings"));
        cli.line(
                WHOLE_GAME,
                "play zombie --json --seed 999 --set size=6 --set dice=glibc --save over --record",
                recordings.resolve("over.jsonl"));
        cli.line("round\n", "play zombie --json --seed 1 --save open --record", recordings.resolve("open.jsonl"));
    }

    @Test
    void cleanDeletesOnlyFinishedGamesAndOnlyWhenAsked() {
        assertThat(cli.stoa("clean"))
                .isEqualTo(new Cli.Result(
                        1,
                        "",
                        "stoa: Nothing was deleted; add --yes to delete 1 save and 1 recording of finished games.\n"));
        assertThat(cli.ok("clean", "--yes")).isEqualTo("Deleted 1 save and 1 recording of finished games.\n");
        assertThat(home.resolve("saves").toFile().list())
                .containsExactlyInAnyOrder(".locks", "open.json", "open.json.bak");
        assertThat(home.resolve("recordings").toFile().list()).containsExactly("open.jsonl");
        assertThat(cli.ok("clean")).isEqualTo("There are no finished games.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"saves/over.json", "recordings/over.jsonl"})
    void aFileWithSortedKeysIsListedAsUsual(String name) throws IOException {
        StoaHome stored = new StoaHome(home);
        Supplier<List<StoredGame>> list = name.startsWith("saves") ? stored.saves()::list : stored.recordings()::list;
        List<StoredGame> before = list.get();
        Path file = home.resolve(name);
        FileTime time = Files.getLastModifiedTime(file);
        Files.write(
                file,
                Released.objects(file).stream()
                        .map(object -> new Gson().toJson(new TreeMap<>(object.asMap())))
                        .toList());
        Files.setLastModifiedTime(file, time);
        assertThat(list.get()).isEqualTo(before).anyMatch(StoredGame::finished);
    }

    @Test
    void aSaveIsWrittenWhereNoLockCanBeMade() throws IOException {
        Files.move(home.resolve("saves/.locks"), home.resolve("gone"));
        Files.createFile(home.resolve("saves/.locks"));
        assertThat(cli.line("round\nround\n", "resume open --json").err()).isEmpty();
        assertThat(cli.line("", "resume open --json").lastObject().get("turn").getAsInt())
                .isEqualTo(3);
    }

    @Test
    void aPackGivenToAStoredGameGetsANote() {
        assertThat(cli.line("", "resume open --json --plugin ../examples/ring-pack")
                        .err())
                .startsWith("stoa: A save keeps the content that it was started with");
        assertThat(cli.line("", "replay open --verify --plugin ../examples/ring-pack")
                        .err())
                .startsWith("stoa: A recording keeps the content");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    saves/over.json       | "format": ?1       | "format":2
    saves/over.json       | (?s)"content".*    | ''
    saves/open.json       | "finished": ?false | "finished":true
    recordings/over.jsonl | "format": ?1       | "format":2
    recordings/over.jsonl | "round"            | round{
    """)
    void cleanKeepsWhatItCannotRead(String name, String part, String replacement) throws IOException {
        Path file = home.resolve(name);
        String changed = Files.readString(file).replaceFirst(part, replacement);
        Files.writeString(file, changed);

        cli.ok("clean", "--yes");

        assertThat(file).hasContent(changed);
        assertThat(home.resolve("saves/open.json.bak")).exists();
    }

    @Test
    void cleanKeepsAFinishedGameThatIsOpen() throws StoreException {
        try (Session open = Homes.matches(home, true).resume("over").joinAsEveryone()) {
            assertThat(open.outcome()).isPresent();
            assertThat(cli.ok("clean", "--yes")).isEqualTo("There are no finished games.\n");
        }
    }

    @Test
    void manyGamesAreReadOnlyAfterTheQuestion() throws IOException {
        String save = Files.readString(home.resolve("saves/over.json"));
        for (int copy = 0; copy < 50; copy++) {
            Files.writeString(home.resolve("saves/" + copy + ".json"), copy == 7 ? save.replace("999", "998") : save);
        }

        assertThat(cli.stoa("clean").err()).contains("delete up to 51 saves and 1 recording");
        assertThat(cli.ok("clean", "--yes"))
                .startsWith("Deleted 50 saves and 1 recording of finished games. Kept 1 file");
        assertThat(home.resolve("saves/7.json")).exists();
    }

    @Test
    void aGameThatTookTheNameAfterTheQuestionIsKept() {
        PlayerHost host = Homes.host(home);
        assertThat(host.finishedSaves()).map(StoredGame::name).containsExactly("over");
        assertThat(host.finishedRecordings()).map(StoredGame::name).containsExactly("over");
        FinishedGames agreed = new FinishedGames(host);
        cli.line(WHOLE_GAME, "play zombie --json --seed 1 --set size=2 --save over --overwrite");

        while (agreed.hasNext()) {
            agreed.deleteNext();
        }

        assertThat(agreed.report()).startsWith("Deleted 0 saves and 1 recording");
        assertThat(host.finishedSaves()).map(StoredGame::name).containsExactly("over");
    }
}
