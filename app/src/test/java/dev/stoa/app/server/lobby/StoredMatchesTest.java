package dev.stoa.app.server.lobby;

import static dev.stoa.app.server.lobby.TestLobby.race;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.NamedScore;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.SshProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is left of matches and scores after a stop, a kill, damage, and time. */
class StoredMatchesTest {
    @TempDir
    Path folder;

    private TestLobby lobby;

    @BeforeEach
    void start() throws Exception {
        lobby = new TestLobby(folder.resolve("home"), "");
    }

    @AfterEach
    void stop() {
        lobby.close();
    }

    private static void walkToTheEnd(SeatSession... players) {
        for (int turn = 0; players[0].outcome().isEmpty(); turn++) {
            players[turn % players.length].move("walk");
        }
    }

    private static long turn(SeatSession session) {
        return session.atomically(() -> session.runningGame().turn());
    }

    @Test
    void aKillLosesNoMoveThatTheSaveDoesNotHaveYet() throws Exception {
        SeatSession ann = lobby.host("ann").start(race("fox", "open"));
        SeatSession bob = lobby.join("bob", "1");
        SeatSession alone = lobby.host("cy").start(race("fox", "human"));
        SshProcess.until(() -> ann.saveNow().isEmpty() && alone.saveNow().isEmpty(), () -> "Nothing is saved.");
        ann.move("run");
        bob.move("walk");
        ann.move("walk");
        alone.move("walk");
        Path killed = lobby.killedCopy(folder.resolve("killed"));

        try (TestLobby restarted = new TestLobby(killed, "")) {
            SshProcess.until(
                    () -> restarted.listing("1").isTurnOf("bob")
                            || restarted.listing("1").result().isPresent(),
                    () -> "The lobby is behind.");
            SeatSession again = restarted.join("bob", "1");
            assertThat(again.runningGame().position())
                    .isEqualTo(bob.runningGame().position());
            assertThat(again.recentMessages()).isEqualTo(bob.recentMessages());
            assertThat(turn(restarted.host("cy").resume("race-1"))).isOne();
        }
    }

    @Test
    void aRecordingThatIsCutOffInALineIsPlayedAsFarAsItGoes() throws Exception {
        SeatSession alone = lobby.host("cy").start(race("fox", "human"));
        alone.move("walk");
        Path killed = lobby.killedCopy(folder.resolve("killed"));
        Files.writeString(
                killed.resolve("players/cy/recordings/race-1.jsonl"), "{\"turn\":2,\"se", StandardOpenOption.APPEND);

        try (TestLobby restarted = new TestLobby(killed, "")) {
            SeatSession again = restarted.host("cy").resume("race-1");
            assertThat(turn(again)).isOne();
            assertThat(again.takeNotices()).isEmpty();
        }
    }

    @Test
    void seatsTheClockAndChatOutlastARestart() throws Exception {
        SeatSession ann = lobby.of("ann").create(race("fox", "open", "owl", "open"), Optional.of(Duration.ofDays(2)));
        ann.room().orElseThrow().say("back tomorrow");
        lobby.join("bob", "1").room().orElseThrow().leaveForGood();
        ann.close();

        try (TestLobby restarted = new TestLobby(lobby.killedCopy(folder.resolve("stopped")), "")) {
            assertThat(restarted.listing("1")).isEqualTo(lobby.listing("1"));
            SeatSession cy = restarted.join("cy", "1");
            assertThat(cy.seats()).map(Seat::player).containsExactly("human", "search", "human");
            assertThat(cy.room().orElseThrow().view().lines())
                    .map(RoomView.Line::text)
                    .startsWith("back tomorrow");
        }
    }

    @Test
    void aDamagedMatchFileGivesWayToItsBackupAndANewerOneIsLeftAlone() throws Exception {
        lobby.host("ann").start(race("fox", "open")).close();
        lobby.host("ann").start(race("fox", "open")).close();
        Path copy = lobby.killedCopy(folder.resolve("copy"));
        Files.writeString(copy.resolve("matches/1/match.json"), "{\"format\":1,");
        Path newer = Files.writeString(copy.resolve("matches/2/match.json"), "{\"format\":2}");

        try (TestLobby restarted = new TestLobby(copy, "")) {
            assertThat(restarted.of("ann").matches()).map(MatchListing::id).containsExactly("1");
            assertThat(restarted
                            .host("ann")
                            .start(race("fox", "open"))
                            .room()
                            .orElseThrow()
                            .view()
                            .match()
                            .id())
                    .isEqualTo("3");
            assertThat(newer).hasContent("{\"format\":2}");
            restarted.join("bob", "1");
        }
    }

    @Test
    void eachPlayerGetsTheirOwnScoreAndTheRecordingAndTheMatchGoesAfterAWeek() {
        SeatSession ann = lobby.host("ann").start(race("fox", "open"));
        SeatSession bob = lobby.join("bob", "1");
        walkToTheEnd(ann, bob);
        assertThat(bob.highScores()).map(HighScore::seatName).containsExactly("fox");
        ann.close();
        bob.close();
        lobby.join("bob", "1").close();

        assertThat(lobby.of("eve").scores())
                .map(named -> named.score().rank() + " " + named.player() + " "
                        + named.score().score())
                .containsExactly("1 ann 7", "2 bob 6");
        assertThat(lobby.host("bob").recordings()).map(StoredGame::name).containsExactly("race-match-1");
        assertThat(lobby.of("eve").matches()).isEmpty();
        assertThat(lobby.of("bob").matches()).hasSize(1);

        lobby.pass(Duration.ofDays(8));
        lobby.directory.deleteExpired();
        SshProcess.until(() -> !Files.exists(folder.resolve("home/matches/1")), () -> "The match is still there.");
        assertThat(lobby.host("eve")
                        .watchScore(lobby.of("eve").scores().get(0).score())
                        .isRecording())
                .isTrue();
    }

    @Test
    void theDailyGameHasAListOfItsOwn() {
        Instant now = Instant.now();
        NewGame game = race("fox", "human");
        walkToTheEnd(lobby.host("ann").start(game.withSeed(OptionalLong.of(5))));
        walkToTheEnd(lobby.host("ann").start(game.withSeed(OptionalLong.of(NewGame.dailySeed(now)))));

        assertThat(lobby.of("bob").scores())
                .map(NamedScore::day)
                .containsExactly(Optional.of(LocalDate.ofInstant(now, ZoneOffset.UTC)), Optional.empty());
    }
}
