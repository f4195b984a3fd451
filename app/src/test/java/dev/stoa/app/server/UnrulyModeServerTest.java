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
    void aModeThatHasKeptThreeThreadsIsSwitchedOff() throws Exception {
        try (TestServer server = serverWith("constructor", TWO_SEATS, "apply", FOR_EVER)) {
            List<SshProcess> players = Stream.of("ann", "bob", "cy")
                    .map(name -> server.ssh.open(name, "play unruly --json").send("toss\n"))
                    .toList();
            players.forEach(player -> assertThat(player.awaitEnd().status()).isOne());

            assertThat(server.ssh.run("dee", "play unruly --json").err()).contains("has hung 3 times");
            server.ssh.ok("dee", "play zombie --json");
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
