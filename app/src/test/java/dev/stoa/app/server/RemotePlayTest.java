package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Playing together through the JSON protocol and plain mode. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RemotePlayTest {
    private TestServer server;
    private Ssh ssh;

    @BeforeAll
    void start(@TempDir Path scratch) throws Exception {
        Path home = Files.createDirectories(TestServer.home(scratch));
        SeatedModes.withRace(home);
        Files.copy(Path.of("src/test/resources/released/1.0.0/jars/diver.jar"), home.resolve("plugins/diver.jar"));
        Files.copy(Path.of("src/test/resources/released/1.1.0/jars/reversi.jar"), home.resolve("plugins/reversi.jar"));
        server = new TestServer(scratch, true, "");
        ssh = server.ssh;
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private static String firstAction(JsonObject object) {
        return object.getAsJsonArray("actions").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(action -> action.get("enabled").getAsBoolean())
                .findFirst()
                .orElseThrow()
                .get("id")
                .getAsString();
    }

    /** Takes the first action at each turn of its own, as a script would. */
    private static JsonObject playOut(SshProcess player) {
        long answered = -1;
        for (int objects = 0; objects < 1000; objects++) {
            JsonObject object = player.next();
            if (!object.get("outcome").isJsonNull()) {
                return object;
            }
            if (!object.getAsJsonArray("actions").isEmpty()
                    && object.get("turn").getAsLong() > answered) {
                answered = object.get("turn").getAsLong();
                player.send(firstAction(object) + "\n");
            }
        }
        throw new AssertionError("The game did not end.");
    }

    @Test
    void twoScriptsPlayAJarOfTheLastReleaseToItsEndAndGetScoresAndARecording() throws Exception {
        try (SshProcess black = ssh.open("ann", "play reversi --seat white=open --json --brief")) {
            JsonObject waiting = black.next();
            assertThat(waiting.get("waitingFor").getAsString()).isEqualTo("white");
            assertThat(waiting.getAsJsonArray("actions")).isEmpty();
            assertThat(black.refusal("place:d3")).contains("has not begun");
            try (SshProcess white =
                    ssh.open("bob", "join " + waiting.get("match").getAsString() + " --json --brief")) {
                CompletableFuture<JsonObject> other =
                        CompletableFuture.supplyAsync(() -> playOut(white), task -> new Thread(task).start());
                JsonObject end = playOut(black);

                assertThat(end.get("seed").getAsLong()).isPositive();
                assertThat(end.get("fingerprint")).isEqualTo(other.get().get("fingerprint"));
                white.finish("");
            }
            black.finish("");
        }
        assertThat(ssh.ok("cy", "scores reversi")).contains("ann", "bob");
        try (Stream<Path> recordings = Files.list(server.file("players/bob/recordings"))) {
            assertThat(new Cli(server.file(".."))
                            .ok("replay", recordings.findFirst().orElseThrow(), "--verify"))
                    .startsWith("Verified");
        }
    }

    @Test
    void aJarOfTheFirstReleasePlaysTheSameGameAsLocally() {
        String local = new Cli(server.file(".."))
                .line("", "play diver --seed 7 --json")
                .out();

        assertThat(ssh.ok("dee", "play diver --seed 7 --json")).isEqualTo(local);
    }

    @Test
    void aNewConnectionTakesASaveOverFromOneThatStillSeemsOpen() {
        try (SshProcess old = ssh.open("eli", "play race --save run --json")) {
            old.next();
            old.send("walk\n").next();
            old.freeze();

            assertThat(ssh.run("eli", "resume --json").lastObject().get("turn").getAsInt())
                    .isEqualTo(2);
        }
    }

    @Test
    void scriptsChatAndAgreeToAnUndo() {
        String match = ssh.create("fay", "race --seat fox=open");
        try (SshProcess gus = ssh.open("gus", "join " + match + " --json");
                SshProcess fay = ssh.open("fay", "join " + match + " --json")) {
            fay.ownTurn();
            fay.send("walk\n:say oops\n:undo\n");

            assertThat(gus.next(object -> object.has("chat")).get("chat").toString())
                    .isEqualTo("[{\"player\":\"fay\",\"text\":\"oops\"}]");
            gus.await("\"undoAskedBy\":\"fay\"").send(":undo\n");
            assertThat(fay.ownTurn().get("turn").getAsInt()).isZero();

            assertThat(gus.finish(":leave\nwalk\n").status()).isZero();
            assertThat(fay.next(object -> object.get("players").toString().contains("mcts"))
                            .get("seats")
                            .toString())
                    .contains("\"fox\":\"mcts\"");
        }
    }

    @Test
    void plainModeReadsCommandsWhileItWaitsAndIsWokenByAMove() {
        String match = ssh.create("hal", "race --seat fox=open");
        try (SshProcess ida = ssh.open("-tt", "ida", "join " + match + " --plain")) {
            ida.await("Waiting for hal (hare)")
                    .send("walk\r/whi\177o\r")
                    .await("o\r\n\r\nMatch " + match + ". hare: hal, away; fox: ida.");
            ssh.open("hal", "join " + match).finish("/say hello\nwalk\n");
            ida.await("<hal> hello")
                    .await("Seat 0 is at 1.")
                    .await("\007")
                    .send("walk\r")
                    .await("Seat 1 is at 1.");

            assertThat(ida.send("quit\r").awaitEnd().status()).isZero();
        }
    }

    @Test
    void theLobbyInPlainModeCreatesAndJoinsAMatch() {
        String menu = ssh.ok("jo", "");
        String lobby = menu.lines()
                .filter(line -> line.contains("Lobby"))
                .findFirst()
                .orElseThrow()
                .split("\\.")[0];

        assertThat(ssh.open("jo", "").finish(lobby + "\n1\n3\n1\n").out())
                .containsSubsequence(
                        "New match", "The Salt Road", "Second: Anyone", "Clock: None", "Waiting for players");
        assertThat(ssh.ok("kit", "list matches --mode rpg")).contains("first: jo, second: open");
    }

    @Test
    void theClientsLocaleDecidesItsCharacters() {
        try (SshProcess ascii = ssh.open("-tt -o SetEnv=LANG=C", "lee", "");
                SshProcess unsaid = ssh.open("-tt", "max", "")) {
            assertThat(ascii.await(" help").out()).matches("\\p{ASCII}+");
            assertThat(unsaid.await(" help").out()).contains("┌", "\033[24;1H", "\033[?1000h");
        }
    }
}
