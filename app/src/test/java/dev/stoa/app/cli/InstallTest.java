package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.app.Cli;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallTest {
    @TempDir
    private Path scratch;

    private Cli cli;

    @BeforeEach
    void makeAHome() {
        cli = new Cli(scratch.resolve("home"));
    }

    private Path pack(String folder, String id, String more) throws IOException {
        return new Jars()
                .with(
                        "pack.json",
                        "{\"format\": 1, \"id\": \"%s\", \"name\": \"Coins\", \"mode\": \"toss\"%s}"
                                .formatted(id, more))
                .with("coins.json", "{\"type\": \"coin\", \"id\": \"%s\", \"worth\": 6}".formatted(id))
                .unpackedAt(scratch.resolve(folder));
    }

    private void installToss() throws IOException {
        cli.ok("install", Jars.mode(scratch, "toss").at(scratch.resolve("toss-1.0.jar")));
    }

    private List<String> installed() throws IOException {
        try (Stream<Path> files = Files.list(cli.home().resolve("plugins"))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @Test
    void aNewerVersionReplacesTheOlderWhichIsKept() throws IOException {
        installToss();
        cli.ok("install", pack("old", "coins", ", \"version\": \"1.9\""));
        assertThat(cli.ok(
                        "install",
                        pack(
                                "new",
                                "coins",
                                ", \"version\": \"1.10\", \"author\": \"Mint\", \"description\": \"Small change.\"")))
                .contains("Installed new (version '1.10')", "It replaces old (version '1.9')");
        assertThat(installed()).containsExactly("new", "toss-1.0.jar");
        assertThat(cli.home().resolve("removed-plugins/old/coins.json")).exists();
        assertThat(cli.ok("list", "packs", "--mode", "toss")).contains("VERSION", "1.10", "Mint", "Small change.");
    }

    @Test
    void anOlderVersionTakesForce() throws IOException {
        installToss();
        Path older = Jars.mode(scratch, "toss").at(scratch.resolve("toss-0.9.jar"));
        assertThat(cli.stoa("install", older).err()).contains("A newer one is installed, toss-1.0.jar", "--force");
        cli.ok("install", older, "--force");
        assertThat(installed()).containsExactly("toss-0.9.jar");
    }

    @Test
    void whatFailsItsCheckOrTakesAnothersNameChangesNothing() throws IOException {
        installToss();
        cli.ok("install", pack("a/coins", "coins", ""));
        Path broken = pack("b/coins", "coins", "");
        Files.writeString(broken.resolve("coins.json"), "{\"type\": \"coin\", \"id\": \"lepton\", \"worth\": 0}");
        Cli.Result refused = cli.stoa("install", broken);
        assertThat(refused.status()).isOne();
        assertThat(refused.out() + refused.err()).contains("coins.json:1:", "Nothing was installed.");
        assertThat(cli.stoa("install", pack("c/coins", "notes", "")).err()).contains("Another plugin is installed as");
        assertThat(cli.stoa("install", cli.home().resolve("plugins/coins")).err())
                .contains("is in the plugins folder already");
        assertThat(cli.stoa("install", scratch.resolve("none")).err()).contains("There is no file or folder");
        assertThat(installed()).containsExactly("coins", "toss-1.0.jar");
        assertThat(cli.home().resolve("plugins/coins/coins.json")).content().contains("\"worth\": 6");
    }

    @Test
    void uninstallingNamesTheSavesAndPluginsThatNeedIt() throws IOException {
        installToss();
        cli.ok("install", pack("coins", "coins", ""));
        cli.ok("install", pack("notes", "notes", ""));
        cli.line("", "play toss --json --save heads");
        cli.line("", "play zombie --json --save ring");
        assertThat(cli.stoa("uninstall", "tos").err()).contains("did you mean 'toss'?");
        assertThat(cli.ok("uninstall", "notes")).contains("No save needs it.");
        assertThat(cli.ok("uninstall", "toss"))
                .contains("stay closed until it is back: heads.", "will be skipped: coins.");
        assertThat(installed()).containsExactly("coins");
        cli.ok("install", cli.home().resolve("removed-plugins/toss-1.0.jar"));
        assertThat(cli.line("toss\n", "resume heads --json").status()).isZero();
    }

    @Test
    void aModeThatIsSwitchedOffSaysSoAndANewVersionIsOn() throws IOException {
        installToss();
        Files.writeString(cli.home().resolve("settings.json"), "{\"format\": 1, \"switchedOff\": [\"toss-1.0.jar\"]}");
        assertThat(cli.stoa("run", "toss").err()).contains("since toss-1.0.jar is switched off");
        assertThat(cli.stoa("run", "coin").err())
                .contains("There is no mode 'coin'", "switched off, under Plugins in the menu: toss-1.0.jar.");
        installToss();
        cli.ok("run", "toss", "--seed", 1);
    }

    @Test
    void theHostFindsANewlyDroppedFileWithItsCredits() throws IOException {
        Installation installation = new Installation(new StoaHome(cli.home()), List.of(), warning -> {});
        LocalHost host = new LocalHost(
                new MatchFactory(
                        installation, new PlayerData(new StoaHome(cli.home()), warning -> {}), new Matches(), false),
                false);
        assertThat(host.plugins()).isEmpty();
        Jars.mode(scratch, "toss")
                .withManifest(
                        "Implementation-Version: 3", "Implementation-Vendor: Mint", "Stoa-Description: One throw.")
                .at(cli.home().resolve("plugins/toss.jar"));
        assertThat(host.plugins()).map(PluginInfo::offers).containsExactly("mode toss; version 3, by Mint. One throw.");
        assertThat(host.modes()).map(ModeInfo::id).contains("toss");
    }

    @Test
    void aPluginThatOnlyLooksAlikeIsLeftAlone() throws IOException {
        installToss();
        cli.ok("install", pack("chapter-1", "one", ""));
        Files.writeString(cli.home().resolve("plugins/chapter-1/pack.json"), "{");
        assertThat(cli.stoa("install", pack("chapter-2", "two", "")).out())
                .contains("Installed chapter-2")
                .doesNotContain("replaces");
        assertThat(installed()).contains("chapter-1");
    }

    @Test
    void aQuickInstallLeavesOutTheContract() throws IOException {
        Path jar = Jars.mode(scratch, "toss", "view", "if (done) throw new IllegalStateException();")
                .at(scratch.resolve("toss.jar"));
        assertThat(cli.stoa("install", jar).status()).isOne();
        assertThat(cli.ok("install", jar, "--quick"))
                .contains("Installed toss.jar")
                .doesNotContain("contract");
    }
}
