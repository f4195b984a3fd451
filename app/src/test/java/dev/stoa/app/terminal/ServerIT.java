package dev.stoa.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.app.Launch;
import dev.stoa.app.server.Ssh;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code stoa serve} as a process, with OpenSSH in real terminals. Arrows stand between two Enters, which would otherwise count as a held key. */
class ServerIT {
    @TempDir
    Path folder;

    private Process server;
    private final List<Tmux> terminals = new ArrayList<>();

    private List<String> serve(String flags) throws IOException {
        server = new Launch(folder).start("exec \"$STOA\" serve " + flags);
        BufferedReader out = server.inputReader(StandardCharsets.UTF_8);
        return out.lines()
                .takeWhile(line -> !line.startsWith("Players, matches"))
                .toList();
    }

    private Ssh sshFor(List<String> greeting) {
        return new Ssh(folder, Integer.parseInt(greeting.get(0).replace("Listening on 127.0.0.1:", "")));
    }

    private Tmux logIn(Ssh ssh, String name) throws IOException {
        terminals.add(Tmux.running(Files.createTempDirectory(folder, name), ssh.command("", name, "")));
        return terminals.get(terminals.size() - 1);
    }

    @AfterEach
    void stop() throws Exception {
        if (server != null) {
            server.destroyForcibly().waitFor();
        }
        for (Tmux terminal : terminals) {
            terminal.close();
        }
    }

    @Test
    void twoPlayersAndASpectatorThroughAResizeACutAStopAndAKill() throws Exception {
        List<String> greeting = serve("--port 0");
        Ssh ssh = sshFor(greeting);
        String code = greeting.get(1).replace("Invitation: ", "");
        Tmux ann =
                logIn(ssh, "ann").await("Invitation code:").press(code, "Enter").await("Stoa · ann");
        Stream.of("bob", "cy").forEach(name -> ssh.ok(name, "register " + code));
        Tmux bob = logIn(ssh, "bob").await("Stoa · bob").press("m").await("n New match");

        ann.press("m")
                .await("n New match")
                .press("n")
                .await("Factions")
                .press("Down", "Enter")
                .await("Bad       Anyone")
                .press("Down", "Up", "Enter")
                .await("Waiting for players");
        bob.await("2 open seats")
                .press("Down", "Enter")
                .await("Take zombie")
                .press("Down", "Up", "Enter")
                .await("zombie: open")
                .await("Waiting for players");
        ann.await("bad: bob")
                .press("Escape")
                .await("Begin, with bots")
                .press("Down", "Enter")
                .await("Place 1");
        Tmux cy = logIn(ssh, "cy")
                .await("Stoa · cy")
                .press("m")
                .await("to watch")
                .press("Down", "Enter")
                .await("Waiting for ann (good)");

        ann.press("Down", "Up", "Enter");
        Stream.of(ann, bob, cy).forEach(each -> each.await("Good puts Ada in place 1."));
        cy.press("/").await("Say:").paste("well played", true).await("played").press("Enter");
        bob.await("<cy> well played")
                .resize(100, 30)
                .awaitScreen(
                        screen -> screen.lines().anyMatch(line -> line.startsWith("└") && line.length() == 100),
                        "a wider frame");

        bob.process().destroyForcibly();
        ann.await("bad: bob, away");
        logIn(ssh, "bob").await("Bad: person 1 of 4").press("Enter");
        cy.await("Zombie puts");

        playOnAfterAStopAndAKill(greeting, ann);
    }

    private void playOnAfterAStopAndAKill(List<String> greeting, Tmux ann) throws Exception {
        Ssh ssh = sshFor(greeting);
        server.destroy();
        assertThat(server.waitFor()).isZero();
        ann.await("The server is stopping.").await("Ended with 1.").assertRestored();

        assertThat(serve("--port " + ssh.port())).isEqualTo(greeting);
        logIn(ssh, "ann")
                .await("Factions #1, your move")
                .press("Enter")
                .await("Good: person 2 of 4")
                .press("Down", "Up", "Enter")
                .await("Waiting for bob (bad)");
        server.destroyForcibly().waitFor();

        serve("--port " + ssh.port());
        JsonObject seat = ssh.run("bob", "join 1 --json").lastObject();
        assertThat(seat.get("turn").getAsInt()).isEqualTo(4);
        assertThat(seat.getAsJsonArray("actions")).isNotEmpty();
    }

    @Test
    void aSecondServerOnTheSameHomeOrPortSaysSo() throws Exception {
        List<String> greeting = serve("--port 0 --open");
        Launch other = new Launch(Files.createDirectory(folder.resolve("other")));

        assertThat(greeting).noneMatch(line -> line.contains("nvitation")).anyMatch(line -> line.contains("--bind"));
        assertThat(other.run("STOA_HOME=../home \"$STOA\" serve --port 0").err())
                .contains("Another server is using");
        assertThat(other.run("\"$STOA\" serve --port " + sshFor(greeting).port())
                        .err())
                .contains("Could not listen on 127.0.0.1:");
    }

    @Test
    void localCommandsLoadNothingOfTheServer() throws Exception {
        Launch launch = new Launch(folder);
        launch.run(
                "export STOA_OPTS=-Xlog:class+load:file=loaded-%p; \"$STOA\"; \"$STOA\" --help; \"$STOA\" play factions; cat loaded-* > all");

        assertThat(Files.readAllLines(folder.resolve("all")))
                .anyMatch(line -> line.contains("PlainGame"))
                .noneMatch(line -> line.matches(".*(sshd|bouncycastle|stoa\\.(app|data)\\.server).*"));
    }
}
