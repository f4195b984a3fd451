package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.NewGame;
import dev.stoa.app.platform.home.FileStamps;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.plugin.Jars;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game begins at a pack's event, whose first answer pays gold. */
class PackReloaderTest {
    private static final String PAYS = "{\"label\": \"Take\", \"result\": {\"gold\": %d}}";

    @TempDir
    private Path home;

    private Path pack;
    private MatchFactory matches;
    private PackReloader reloader;
    private SeatSession session;
    private int edits;

    private void write(String firstChoice) throws IOException {
        new Jars()
                .withPack(
                        "",
                        "toll",
                        "rpg",
                        "{\"type\": \"event\", \"id\": \"purse\", \"name\": \"Purse\", \"text\": \"Hm.\", \"choices\": ["
                                + firstChoice + ", {\"label\": \"Leave\", \"result\": {}}]}")
                .unpackedAt(pack);
        Files.setLastModifiedTime(pack.resolve("coins.json"), FileTime.fromMillis(1000L * ++edits));
    }

    @BeforeEach
    void start() throws IOException, StoreException {
        pack = home.resolve("toll");
        write(PAYS.formatted(1));
        StoaHome stoa = new StoaHome(home);
        matches = new MatchFactory(
                new Installation(stoa, List.of(pack), warning -> {}),
                new PlayerData(stoa, warning -> {}),
                new Matches(),
                true);
        reloader = matches.startReloading(
                matches.prepare(new NewGame(
                        "rpg", Map.of("scenario", "journey", "start", "event:purse"), OptionalLong.of(1), Map.of())),
                Optional.of(matches.player().saves().claim("game")),
                FileStamps.of(List.of(pack)));
        session = reloader.match().joinAsEveryone();
        session.move("answer:1");
    }

    @AfterEach
    void leave() {
        reloader.close();
        session.close();
    }

    private List<String> edit(String firstChoice) throws IOException {
        write(firstChoice);
        reloader.poll();
        assertThat(session.takeNotices())
                .as("a file that is still being written")
                .isEmpty();
        reloader.poll();
        return session.takeNotices();
    }

    private long gold() {
        return session.metrics().get("money");
    }

    @Test
    void theMovesArePlayedAgainAndSavedWithTheNewContent() throws IOException, StoreException {
        long before = gold();
        assertThat(edit(PAYS.formatted(101))).containsExactly("Reloaded.");
        assertThat(gold()).isEqualTo(before + 100);
        session.close();
        try (SeatSession resumed = matches.resume("game").joinAsEveryone()) {
            assertThat(resumed.metrics()).containsEntry("money", before + 100);
        }
    }

    @Test
    void aMistakeIsShownWithItsPlaceAndChangesNothing() throws IOException {
        long before = gold();
        assertThat(edit("{\"label\": \"Take\", \"result\": {\"gol\": 5}}"))
                .singleElement()
                .asString()
                .contains("the game goes on as it was", "coins.json:1:", "did you mean 'gold'?");
        assertThat(gold()).isEqualTo(before);
        session.move("explore");
    }

    @Test
    void movesThatNoLongerApplyComeBackIfTheChangeIsTakenBack() throws IOException {
        session.move("explore");
        assertThat(edit(PAYS.formatted(-9999)))
                .containsExactly("Reloaded up to move 0 of 2, since 'answer:1' no longer applies.");
        assertThat(session.runningGame().turn()).isZero();
        assertThat(edit(PAYS.formatted(1))).containsExactly("Reloaded.");
        assertThat(session.runningGame().turn()).isEqualTo(2);
    }

    @Test
    void aNewMoveTakesThePlaceOfThoseThatWereSetAside() throws IOException {
        edit(PAYS.formatted(-9999));
        session.move("answer:2");
        edit(PAYS.formatted(1));
        assertThat(session.runningGame().turn()).isOne();
    }

    @Test
    void aGameThatWasCutShortAndLeftKeepsAllItsMovesInItsSave() throws IOException, StoreException {
        edit(PAYS.formatted(-9999));
        session.close();
        try (SeatSession resumed = matches.resume("game").joinAsEveryone()) {
            assertThat(resumed.runningGame().turn()).isOne();
        }
    }
}
