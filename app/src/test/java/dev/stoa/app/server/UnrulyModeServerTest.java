package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.platform.plugin.Jars;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mode that throws or hangs costs one match, and no more. */
class UnrulyModeServerTest {
    private static final String TWO_SEATS =
            "} public List<String> seats(Options options) { return List.of(\"a\", \"b\");";

    /** It sleeps, so that the threads which it keeps cost the other tests nothing. */
    private static final String FOR_EVER =
            "while (!done) { try { Thread.sleep(1000); } catch (InterruptedException ignored) {} }";

    @TempDir
    Path scratch;

    private TestServer serverWith(String... partsAndCode) throws Exception {
        Jars.mode(scratch, "unruly", partsAndCode).at(TestServer.home(scratch).resolve("plugins/unruly.jar"));
        return new TestServer(scratch, true, "'hangSeconds': 3");
    }

    @Test
    void aHangEndsItsMatchForEveryoneInItAndTheMatchOpensAgain() throws Exception {
        try (TestServer server = serverWith("constructor", TWO_SEATS, "apply", FOR_EVER)) {
            Ssh ssh = server.ssh;
            String match = ssh.create("ann", "unruly --seat b=open");
            try (SshProcess ann = ssh.open("ann", "join " + match + " --json");
                    SshProcess bob = ssh.open("bob", "join " + match + " --json")) {
                ann.ownTurn();
                ann.send("toss\n");

                assertThat(ssh.ok("cy", "list matches")).contains("unruly");
                assertThat(ssh.open("cy", "play zombie --json")
                                .finish("round\n")
                                .lastObject()
                                .get("turn")
                                .getAsInt())
                        .isOne();
                assertThat(ann.awaitEnd().err()).contains("did not answer within 3 s");
                assertThat(bob.awaitEnd().err()).contains("did not answer within 3 s");
            }
            assertThat(ssh.run("bob", "join " + match + " --json")
                            .lastObject()
                            .get("waitingFor")
                            .getAsString())
                    .isEqualTo("a");
        }
    }

    @Test
    void aModeThatKeepsHangingIsSwitchedOffForThatPlayer() throws Exception {
        try (TestServer server = serverWith("constructor", TWO_SEATS, "apply", FOR_EVER)) {
            server.ssh.ok("ann", "register");
            List<SshProcess> games = Stream.of("ann", "ann")
                    .map(name -> server.ssh.open(name, "play unruly --json").send("toss\n"))
                    .toList();
            games.forEach(game -> assertThat(game.awaitEnd().status()).isOne());

            assertThat(server.ssh.run("ann", "play unruly --json").err())
                    .contains("has hung too often in the games of ann");
            server.ssh.ok("ann", "play zombie --json");
            server.ssh.ok("bob", "play unruly --json");
        }
    }

    @Test
    void aMoveThatTheModeCannotShowIsNotRecovered() throws Exception {
        try (TestServer server = serverWith(
                "view",
                "if (done) throw new IllegalStateException();",
                "constructor",
                TWO_SEATS,
                "outcome",
                "if (done) return Optional.empty();")) {
            assertThat(server.ssh
                            .open("ann", "play unruly --json --save game")
                            .finish("toss\n")
                            .status())
                    .isOne();

            assertThat(server.ssh
                            .run("ann", "resume game --json")
                            .lastObject()
                            .get("turn")
                            .getAsInt())
                    .isZero();
        }
    }

    @Test
    void aThrowEndsItsMatchForEveryoneInItAndTheMatchOpensAgain() throws Exception {
        try (TestServer server =
                serverWith("constructor", TWO_SEATS, "apply", "if (!done) throw new StackOverflowError();")) {
            Ssh ssh = server.ssh;
            String match = ssh.create("ann", "unruly --seat b=open");
            try (SshProcess bob = ssh.open("bob", "join " + match + " --json")) {
                bob.next();

                assertThat(ssh.open("ann", "join " + match + " --json")
                                .finish("toss\n")
                                .err())
                        .contains("The game of 'unruly' has failed.");
                assertThat(bob.awaitEnd().err()).contains("The game of 'unruly' has failed.");
            }
            assertThat(ssh.run("ann", "join " + match + " --json")
                            .lastObject()
                            .get("turn")
                            .getAsInt())
                    .isZero();
        }
    }
}
