package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who gets in, and what the others are told. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LoginTest {
    private TestServer server;
    private Ssh ssh;

    @BeforeAll
    void start(@TempDir Path scratch) throws Exception {
        server = new TestServer(scratch, false, "");
        ssh = server.ssh;
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private void register(String name) {
        ssh.ok(name, "register " + TestServer.CODE);
    }

    private Cli.Result withKeyOf(String owner, String name, String words) {
        return new SshProcess(ssh.command("-T", name, ssh.key(owner), words), true).finish("");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ed25519", "ecdsa", "rsa"})
    void aKeyOfEachCommonTypeRegistersAndComesBack(String type) {
        ssh.key(type, type);

        assertThat(withKeyOf(type, type, "register TEST-CODE").out())
                .isEqualTo("You are registered as " + type + ".\n");
        assertThat(ssh.ok(type, "list modes")).contains("factions");
        server.awaitLog("login: " + type + " from 127.0.0.1 with SHA256:");
    }

    @Test
    void aNewPlayerNeedsTheInvitation() {
        assertThat(ssh.run("new", "list modes")).satisfies(result -> {
            assertThat(result.status()).isOne();
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("needs the invitation code");
        });
        assertThat(ssh.run("new", "register guess").err()).contains("That is not the invitation code.");
        assertThat(server.file("players/new")).doesNotExist();
        server.awaitLog("refused: new from 127.0.0.1: wrong invitation code");
    }

    @Test
    void theMenuAsksForTheCodeAndTheRestOfTheInputIsForTheMenu() {
        Cli.Result result = ssh.open("asked", "").finish(TestServer.CODE + "\n0\n");

        assertThat(result.out()).containsSubsequence("Invitation code: ", "Lobby", "0. Quit");
        assertThat(result.status()).isZero();
    }

    @Test
    void aNameBelongsToItsFirstKeyInAnyLetterCase() {
        register("owner");

        assertThat(withKeyOf("owner", "OWNER", "list saves").status()).isZero();
        assertThat(withKeyOf("thief", "Owner", "register " + TestServer.CODE)).satisfies(result -> {
            assertThat(result.status()).isEqualTo(255);
            assertThat(result.err()).contains("belongs to another key");
        });
    }

    @Test
    void aKeyThatIsOnlyOfferedClaimsNothing() throws IOException {
        Path publicHalf =
                Files.copy(Path.of(ssh.key("victim") + ".pub"), ssh.folder().resolve("offered.pub"));

        assertThat(new SshProcess(ssh.command("-T", "offered", publicHalf, "register " + TestServer.CODE), true)
                        .finish("")
                        .status())
                .isEqualTo(255);
        assertThat(server.file("players/offered")).doesNotExist();
    }

    @Test
    void ofTwoWhoLogInUnderAFreeNameOnlyTheFirstToRegisterGetsIt() {
        try (SshProcess late = new SshProcess(ssh.command("-T", "wanted", ssh.key("late"), ""), true)) {
            late.await("Invitation code: ");
            register("wanted");

            Cli.Result result = late.finish(TestServer.CODE + "\n");
            assertThat(result.err()).contains("Somebody else has just taken the name");
            assertThat(result.out()).doesNotContain("Lobby");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "greedy, mistaken for a bot",
        "Human, mistaken for a bot",
        "open, mistaken for a bot",
        "a.b, cannot be a name",
        "../up, cannot be a name",
        "nul, cannot be a name",
        "a23456789012345678901, cannot be a name"
    })
    void aNameIsPlainAndNoBots(String name, String reason) {
        assertThat(withKeyOf("any", name, "register " + TestServer.CODE).err()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes", "no"})
    void someoneWithNoKeyIsToldHowToMakeOne(String inAScript) {
        Cli.Result result = ssh.open("-T -o PubkeyAuthentication=no -o BatchMode=" + inAScript, "keyless", "")
                .finish("");

        assertThat(result.err()).contains("ssh-keygen -t ed25519");
        assertThat(result.status()).isEqualTo(255);
    }

    @Test
    void theOwnerAddsALaptopAndShutsAPlayerOutWhileTheServerRuns() throws IOException {
        register("edited");
        Path keys = server.file("players/edited/authorized_keys");
        String laptop = Files.readString(Path.of(ssh.key("laptop") + ".pub")).strip();
        String limited = Files.readString(Path.of(ssh.key("limited") + ".pub")).strip();

        Files.writeString(
                keys,
                "\uFEFF# hers\r\nnot a key\r\n" + laptop + "\r\nfrom=\"10.0.0.1\" " + limited,
                StandardCharsets.UTF_16LE);

        assertThat(withKeyOf("limited", "edited", "list saves").status()).isEqualTo(255);
        server.awaitLog("authorized_keys:2: This line is skipped");
        try (SshProcess playing =
                new SshProcess(ssh.command("-T", "edited", ssh.key("laptop"), "play zombie --json"), true)) {
            playing.next();
            Files.writeString(keys, "");

            assertThat(playing.awaitEnd().err()).contains("has removed your key");
        }
        assertThat(ssh.run("edited", "register " + TestServer.CODE).status()).isEqualTo(255);
    }
}
