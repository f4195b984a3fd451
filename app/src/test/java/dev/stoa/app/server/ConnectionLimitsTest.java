package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.app.Cli;
import dev.stoa.ui.terminal.XtermModes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.keyprovider.FileKeyPairProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No client can spoil the server for the rest, by how many connections it opens or by what it does with one. */
class ConnectionLimitsTest {
    @TempDir
    Path scratch;

    private Socket stalledLogin(TestServer server) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.ssh.port());
        socket.setSoTimeout(30_000);
        assertThat(socket.getInputStream().read()).isEqualTo('S');
        return socket;
    }

    @Test
    void playersAndTheirConnectionsAreCounted() throws Exception {
        try (TestServer server =
                        new TestServer(scratch, true, "'players': 3, 'connections': 2, 'connectionsPerPlayer': 1");
                SshProcess ann = server.ssh.open("ann", "play zombie --json")) {
            ann.next();
            assertThat(server.ssh.run("ann", "list saves").err())
                    .contains("You have 1 connection open, which is the limit here.");
            try (SshProcess bob = server.ssh.open("bob", "play zombie --json")) {
                bob.next();
                assertThat(server.ssh.run("cy", "list saves").err()).contains("This server has its 2 connections.");
                bob.finish("");
            }
            server.ssh.ok("cy", "list saves");
            assertThat(server.ssh.run("dee", "list saves").err()).contains("has its 3 players");
        }
    }

    @Test
    void stalledLoginsMakeWayForAPlayerAndTimeOut() throws Exception {
        try (TestServer server = new TestServer(scratch, true, "'loginsInProgress': 2, 'loginSeconds': 5");
                Socket oldest = stalledLogin(server);
                Socket next = stalledLogin(server)) {
            server.ssh.ok("ann", "list saves");

            oldest.getInputStream().readAllBytes();
            server.awaitLog("More than 2 logins are in progress");
            next.getInputStream().readAllBytes();
            server.awaitLog("A login may take 5 seconds");
        }
    }

    @Test
    void aClientThatStopsReadingOrAnsweringIsDroppedAndItsMatchGoesOn() throws Exception {
        try (TestServer server = new TestServer(scratch, true, "'silenceSeconds': 4")) {
            Ssh ssh = server.ssh;
            String match = ssh.create("ann", "rpg --set players=2 --seat second=open");
            try (SshProcess ann = ssh.open("ann", "join " + match + " --json --brief");
                    SshProcess asleep = ssh.open("bob", "join " + match + " --json");
                    SshProcess deaf = new SshProcess(ssh.command("-T", "eve", "watch " + match + " --json"), false)) {
                asleep.next();
                asleep.freeze();
                deaf.send("\n".repeat(3000));
                String move = ann.ownTurn()
                        .getAsJsonArray("actions")
                        .get(0)
                        .getAsJsonObject()
                        .get("id")
                        .getAsString();

                assertThat(ann.send(move + "\n").next().get("turn").getAsInt()).isOne();
                server.awaitLog("The client has stopped reading.");
                server.awaitLog("The connection has stopped answering.");
                SshProcess.until(
                        () -> ssh.ok("ann", "list matches --format json")
                                .matches("(?s).*\"present\": \\[\\s*\"ann\"\\s*].*"),
                        server::log);
            }
        }
    }

    @Test
    void aTerminalThatFloodsIsDisconnectedAndGivenBack() throws Exception {
        try (TestServer server = new TestServer(scratch, true, "'inputBytesPerSecond': 100");
                SshProcess eve = server.ssh.open("-tt", "eve", "")) {
            Cli.Result result = eve.await("Lobby").send("\033[A".repeat(2000)).awaitEnd();

            assertThat(result.err()).contains("more than 100 bytes a second");
            assertThat(result.out()).endsWith(XtermModes.LEAVE);
        }
    }

    @Test
    void ctrlCEndsOneConnection() throws Exception {
        try (TestServer server = new TestServer(scratch, true, "");
                SshProcess full = server.ssh.open("-tt", "ann", "play factions");
                SshProcess plain = server.ssh.open("-tt", "bob", "play factions --plain");
                SshProcess other = server.ssh.open("cy", "play zombie --json")) {
            assertThat(full.await("Place 1").send("\003").awaitEnd().status()).isEqualTo(130);
            assertThat(plain.await("> ").send("\003").awaitEnd().status()).isEqualTo(130);
            assertThat(other.finish("round\n").lastObject().get("turn").getAsInt())
                    .isOne();
        }
    }

    /** OpenSSH's client does not misbehave in these ways, so SSHD's own stands in. */
    @Test
    void aHugeWindowIsCutAndAFloodOfPacketsEndsTheConnection() throws Exception {
        try (TestServer server =
                        new TestServer(scratch, true, "'columns': 90, 'rows': 30, 'inputBytesPerSecond': 100");
                SshClient client = SshClient.setUpDefaultClient()) {
            client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
            client.setKeyIdentityProvider(new FileKeyPairProvider(server.ssh.key("eve")));
            client.start();
            ClientSession session = client.connect("eve", "127.0.0.1", server.ssh.port())
                    .verify(30_000)
                    .getSession();
            session.auth().verify(30_000);
            ByteArrayOutputStream screen = new ByteArrayOutputStream();
            ChannelShell shell = session.createShellChannel();
            shell.setPtyType("xterm");
            shell.setPtyColumns(5000);
            shell.setPtyLines(5000);
            shell.setOut(screen);
            shell.open().verify(30_000);

            SshProcess.until(() -> screen.toString(StandardCharsets.UTF_8).contains("┘"), screen::toString);
            assertThat(screen.toString(StandardCharsets.UTF_8))
                    .contains("\033[30;1H")
                    .doesNotContain("\033[31;1H", "─".repeat(90));

            assertThatThrownBy(() -> {
                        for (int i = 0; i < 1000; i++) {
                            session.sendIgnoreMessage(new byte[20_000]).verify(30_000);
                        }
                    })
                    .isInstanceOfAny(IOException.class, IllegalStateException.class);
            server.awaitLog("You have sent more than this server takes");
        }
    }
}
