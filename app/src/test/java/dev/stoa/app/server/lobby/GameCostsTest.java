package dev.stoa.app.server.lobby;

import static dev.stoa.app.server.lobby.TestLobby.race;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.SshProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits on what one player's games may cost. */
class GameCostsTest {
    @TempDir
    Path home;

    private static NewGame ring(String size) {
        return new NewGame("zombie", Map.of("size", size, "rounds", "0"), OptionalLong.of(1));
    }

    @Test
    void aHugeGameOrAStrongBotIsRefusedInPlayAndInTheOddsAndIsNotOffered() throws Exception {
        try (TestLobby lobby = new TestLobby(home, "")) {
            ServerHost ann = lobby.host("ann");

            assertThatThrownBy(() -> ann.start(ring("10000000")))
                    .hasMessage("On this server the option 'size' can be 10000 at the most, not 10000000.");
            assertThatThrownBy(() -> ann.odds(ring("+010001"))).hasMessageContaining("10000 at the most");
            assertThatThrownBy(() -> ann.start(race("fox", "mcts:200000"))).hasMessageContaining("1000 at the most");
            assertThatThrownBy(() -> ann.start(race("fox", "mcts:01001", "owl", "open")))
                    .hasMessageContaining("1000 at the most");
            assertThat(ann.options("zombie").get(0).values()).endsWith("10000");
            assertThat(ann.seatOptions(race()).get(0).values())
                    .containsExactly(
                            "human",
                            "open",
                            "mcts:10",
                            "mcts:100",
                            "mcts",
                            "random",
                            "search:10",
                            "search:100",
                            "search");
        }
    }

    @Test
    void thePluginsAreTheOwnersAlone() throws Exception {
        try (TestLobby lobby = new TestLobby(home, "")) {
            ServerHost eve = lobby.host("eve");

            assertThatThrownBy(() -> eve.switchPlugin("Race.jar", false)).isInstanceOf(HostException.class);
            assertThatThrownBy(eve::plugins).isInstanceOf(HostException.class);
            assertThatThrownBy(eve::pluginsFolder).isInstanceOf(HostException.class);
        }
    }

    @Test
    void aPlayerHasOnlySoManyMatchesAndInvitationsDoNotCount() throws Exception {
        try (TestLobby lobby = new TestLobby(home, "'matchesPerPlayer': 1")) {
            ServerHost ann = lobby.host("ann");
            lobby.host("eve").start(race("fox", "ann"));
            ann.start(race("fox", "open"));

            assertThatThrownBy(() -> ann.start(race("fox", "open"))).hasMessageContaining("the limit here");
            assertThatThrownBy(() -> lobby.join("ann", "1")).hasMessageContaining("the limit here");
            ann.serverLobby().leave("2");
            assertThat(lobby.join("ann", "1").ownSeats()).hasSize(1);
        }
    }

    @Test
    void aFullQuotaStartsNoGameAndStopsOneThatRuns() throws Exception {
        try (TestLobby lobby = new TestLobby(home, "'megabytesPerPlayer': 1, 'megabytesPerMatch': 1")) {
            NewGame endless =
                    new NewGame("race", Map.of("goal", "1000"), OptionalLong.empty(), Map.of("fox", Seat.HUMAN));
            SeatSession alone = lobby.host("ann").start(endless);
            SeatSession bob = lobby.host("bob")
                    .start(new NewGame("race", endless.settings(), endless.seed(), Map.of("fox", "open")));
            SeatSession cy = lobby.join("cy", "2");
            Files.write(home.resolve("players/ann/filler"), new byte[1 << 20]);
            Files.write(home.resolve("matches/2/filler"), new byte[1 << 20]);

            assertThatThrownBy(() -> lobby.host("ann").start(endless)).hasMessageContaining("fill the 1 MB");
            assertThatThrownBy(() -> lobby.host("bob").start(endless)).hasMessageContaining("fill the 1 MB");
            assertThatThrownBy(() -> IntStream.range(0, 500).forEach(turn -> alone.move("walk")))
                    .hasMessageContaining("fill the 1 MB");
            assertThatThrownBy(() -> IntStream.range(0, 500).forEach(turn -> (turn % 2 == 0 ? bob : cy).move("walk")))
                    .hasMessageContaining("filled its 1 MB");
            assertThat(lobby.host("cy").start(endless).saveName()).isPresent();
        }
    }

    @Test
    void aPlayerOverTheirShareOfTheProcessorWaitsForBotsAndGetsNoOdds() throws Exception {
        try (TestLobby lobby = new TestLobby(home, "")) {
            SeatSession eve = lobby.host("eve").start(race("hare", "random"));
            SeatSession ann = lobby.host("ann").start(race("hare", "random"));
            lobby.account("eve").cpu().charge(Duration.ofHours(1).toNanos());
            for (SeatSession each : List.of(eve, ann)) {
                each.setPace(Pace.atOnce(Pace.UNLIMITED));
                each.awaitBot(Session.UNTIL_DONE);
            }

            SshProcess.until(() -> ann.update().outcome().isPresent(), () -> "The bots of ann did not finish.");
            assertThat(eve.update().recentMessages()).isEmpty();
            assertThatThrownBy(() -> lobby.host("eve").odds(ring("10"))).hasMessageContaining("your share");
        }
    }

    @Test
    void oddsRunForTwoPlayersAtOnceAndStopByThemselves() throws Exception {
        try (TestLobby lobby = new TestLobby(home, "'oddsSeconds': 2")) {
            ServerHost cy = lobby.host("cy");
            try (Odds first = lobby.host("ann").odds(ring("10000"));
                    Odds second = lobby.host("bob").odds(ring("10000"))) {
                assertThatThrownBy(() -> cy.odds(ring("10000"))).hasMessageContaining("Other players' odds");

                SshProcess.until(
                        () -> first.standing().finished() && second.standing().finished(), () -> "The odds go on.");
                assertThat(first.standing().runs()).isLessThan(100_000);
                cy.odds(ring("10")).close();
            }
        }
    }
}
