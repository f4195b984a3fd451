package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.ResolvedEntry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginLoadingTest {
    private static final String DRACHMA = "{\"type\": \"coin\", \"id\": \"drachma\", \"extends\": \"obol\"}";

    private final List<String> warnings = new ArrayList<>();

    private ContentLoader loader;

    @TempDir
    Path temp;

    private Path plugin(String name) {
        return temp.resolve("plugins").resolve(name);
    }

    private PluginRegistry load(Set<String> switchedOff, Path... extra) {
        PluginFinder finder = PluginFinder.search(temp.resolve("plugins"), List.of(extra), switchedOff, warnings::add);
        PluginRegistry registry = new PluginRegistry(finder, new ExitedJars(temp.resolve("exited")), warnings::add);
        loader = new ContentLoader(registry, warnings::add);
        return registry;
    }

    private List<PluginInfo> summaries(PluginRegistry registry) {
        return new PluginChecker(registry, loader).summaries();
    }

    private static List<GameMode> added(PluginRegistry registry) {
        return registry.modes().stream()
                .filter(mode -> !registry.isBuiltIn(mode.info().id()))
                .toList();
    }

    private List<String> coins(PluginRegistry registry) {
        return loader.content(added(registry).get(0)).entries().stream()
                .map(ResolvedEntry::id)
                .toList();
    }

    private void assertSkipped(Jars jar, String reason) throws IOException {
        jar.at(plugin("bad.jar"));
        PluginRegistry registry = load(Set.of());

        assertThat(added(registry)).isEmpty();
        assertThat(summaries(registry))
                .singleElement()
                .satisfies(info -> assertThat(info.problem().orElseThrow()).contains(reason));
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("bad.jar", reason)
                .doesNotContain("\n");
    }

    @Test
    void packsComeAsFoldersZipsJarsAndServices() throws IOException {
        Jars.mode(temp, "toss").at(plugin("z-toss.jar"));
        new Jars().withPack("", "a", "toss", DRACHMA).at(plugin("a.ZIP"));
        new Jars()
                .withPack("top/", "b", "toss", DRACHMA.replace("drachma", "mina"))
                .at(plugin("b.jar"));
        Jars.mode(temp, "unused")
                .without("META-INF/services/dev.stoa.api.mode.GameMode")
                .withPack("pack/", "c", "toss", DRACHMA.replace("drachma", "talent"))
                .at(plugin("c.jar"));
        Files.writeString(plugin("notes.txt"), "Not a plugin.");
        PluginRegistry registry = load(Set.of());

        assertThat(coins(registry)).containsExactly("obol", "drachma", "mina", "talent");
        assertThat(summaries(registry))
                .extracting(PluginInfo::offers)
                .containsExactly("pack a for toss", "pack b for toss", "pack c for toss", "mode toss");
        assertThat(warnings).isEmpty();
    }

    @Test
    void jarsWithTheSameClassNamesStayApartAndARepeatedIdIsSkipped() throws IOException {
        Jars.mode(temp, "heads").at(plugin("a.jar"));
        Jars tails = Jars.mode(temp, "tails");
        tails.at(plugin("b.jar"));
        tails.at(plugin("c.jar"));

        assertThat(added(load(Set.of(), plugin("../plugins/a.jar"))))
                .extracting(mode -> mode.info().id())
                .containsExactly("heads", "tails");
        assertThat(warnings)
                .containsExactly(
                        "Skipped " + plugin("c.jar") + ": The mode id 'tails' is taken by " + plugin("b.jar") + ".");
    }

    @Test
    void aBundledCopyOfTheApiIsHarmless() throws IOException {
        try (InputStream api = GameMode.class.getResourceAsStream("GameMode.class")) {
            Jars.mode(temp, "toss")
                    .with("dev/stoa/api/mode/GameMode.class", api.readAllBytes())
                    .at(plugin("fat.jar"));
        }

        assertThat(coins(load(Set.of()))).containsExactly("obol");
    }

    @Test
    void aBrokenPackIsSkippedWithOneWarning() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.jar"));
        new Jars().withPack("", "a", "toss", "[{}, {}]").at(plugin("a.zip"));
        new Jars().withPack("", "b", "toss", DRACHMA).at(plugin("b.zip"));
        PluginRegistry registry = load(Set.of());

        assertThat(coins(registry)).containsExactly("obol", "drachma");
        assertThat(summaries(registry))
                .extracting(info -> info.problem().isPresent())
                .containsExactly(true, false, false);
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("a.zip/coins.json:1:2: ")
                .endsWith("('stoa check' shows 3 more.)");
    }

    @Test
    void aSwitchedOffPluginIsListedAndNeverOpened() throws IOException {
        new Jars()
                .with("META-INF/services/dev.stoa.api.mode.GameMode", "Missing")
                .at(plugin("off.jar"));

        assertThat(summaries(load(Set.of("off.jar"))))
                .containsExactly(new PluginInfo("off.jar", false, "", Optional.empty()));
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatIsMissingCorruptOrForAnotherModeIsAWarning() throws IOException {
        new Jars().withPack("", "a", "absent", "[]").at(plugin("a.zip"));
        Files.writeString(plugin("corrupt.jar"), "PK but no more");
        summaries(load(Set.of(), temp.resolve("gone")));

        assertThat(warnings)
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("There is no mode 'absent'"),
                        line -> assertThat(line).contains("corrupt.jar: This cannot be read: it is damaged"),
                        line -> assertThat(line).contains("gone: This cannot be read: there is no such file"));
    }

    @Test
    void aZipIsNeverRun() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.zip"));

        assertThat(added(load(Set.of()))).isEmpty();
    }

    @Test
    void aJarWithNoService() throws IOException {
        assertSkipped(
                new Jars().with("Some.class", ""), "names no mode in META-INF/services/dev.stoa.api.mode.GameMode");
    }

    @Test
    void aServiceThatNamesAMissingClass() throws IOException {
        assertSkipped(
                new Jars().with("META-INF/services/dev.stoa.api.mode.GameMode", "a.Typo"),
                "the class a.Typo is missing");
    }

    @Test
    void aMissingClass() throws IOException {
        assertSkipped(Jars.mode(temp, "toss").without("Toss.class"), "the class Toss is missing");
    }

    @Test
    void aConstructorThatThrows() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss", "constructor", "throw new Error(\"No\\nway\");"),
                "it threw Error at Mode.java:3: No");
    }

    @Test
    void aGuiceModuleThatThrows() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss", "module", "Integer.parseInt(\"x\");"),
                "cannot be set up: it threw NumberFormatException at Mode.java:7");
    }

    @Test
    void aGuiceModuleThatBindsNoRules() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss", "module", "if (binder == null)"),
                "No implementation for dev.stoa.api.game.Rules was bound");
    }

    @Test
    void aBrokenBasePack() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss").with("pack/coins.json", "{\"type\": \"coin\", \"id\": \"a\", \"worth\": 0}"),
                "pack/coins.json:1:38: 'worth' must be");
    }

    @Test
    void aNewerJava() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss")
                        .patched("Mode.class", bytes -> bytes.substring(0, 7) + (char) 143 + bytes.substring(8)),
                "needs a newer Java, 99,");
    }

    @Test
    void aNewerApiByItsManifest() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss").with("META-INF/MANIFEST.MF", "Stoa-Api-Version: 1.10\n"), "needs a newer Stoa");
    }

    @Test
    void aNewerApiByWhatItCalls() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss").patched("Mode.class", bytes -> bytes.replace("beside", "future")),
                "needs a newer Stoa");
    }

    @Test
    void codeThatNeverReturnsIsGivenUp() {
        CountDownLatch never = new CountDownLatch(1);

        assertThatThrownBy(() -> TimeLimitedCall.run(Duration.ZERO, () -> never.await(1, TimeUnit.DAYS)))
                .isInstanceOf(TimeLimitedCall.Failure.class)
                .hasMessageContaining("did not finish");
    }

    @Test
    void aJarsOwnLibraryComesFirstAndStoasAfterIt() throws Exception {
        Path source = Files.createDirectories(temp.resolve("library"));
        Files.writeString(source.resolve("IOUtils.java"), "package org.apache.commons.io; public class IOUtils {}");
        Jars.compiled(source);
        Jars.mode(temp, "toss")
                .with("org/apache/commons/io/IOUtils.class", Files.readAllBytes(source.resolve("IOUtils.class")))
                .at(plugin("own.jar"));
        ClassLoader classes = added(load(Set.of())).get(0).getClass().getClassLoader();
        assertThat(classes.loadClass("org.apache.commons.io.IOUtils").getDeclaredMethods())
                .isEmpty();
        assertThat(classes.loadClass("com.google.gson.Gson")).isSameAs(com.google.gson.Gson.class);
    }

    @Test
    void ofTwoVersionsOfAPackTheNewerLoadsUnlessTheOtherIsGiven() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.jar"));
        for (String version : List.of("1.9", "1.10")) {
            new Jars()
                    .withPack("", "a", "toss", DRACHMA.replace("drachma", "v" + version))
                    .with(
                            "pack.json",
                            "{\"format\": 1, \"id\": \"a\", \"name\": \"A\", \"mode\": \"toss\", \"version\": \""
                                    + version + "\"}")
                    .at(plugin(version.length() + ".zip"));
        }
        assertThat(coins(load(Set.of()))).containsExactly("obol", "v1.10");
        assertThat(warnings)
                .singleElement()
                .asString()
                .endsWith("which has version '1.10'; this one has version '1.9'.");
        assertThat(coins(load(Set.of(), plugin("3.zip")))).containsExactly("obol", "v1.9");
    }

    @Test
    void ofTwoVersionsOfAModeTheNewerLoads() throws IOException {
        Jars toss = Jars.mode(temp, "toss");
        toss.at(plugin("toss-1.0.jar"));
        toss.at(plugin("toss-1.1.jar"));
        assertThat(added(load(Set.of()))).hasSize(1);
        assertThat(warnings)
                .singleElement()
                .asString()
                .startsWith("Skipped " + plugin("toss-1.0.jar"))
                .endsWith("which has version '1.1'; this one has version '1.0'.");
    }

    @Test
    void anOlderPackIsPlayedWhenTheNewerIsBroken() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.jar"));
        new Jars().withPack("", "a", "toss", DRACHMA).at(plugin("a-1.0.zip"));
        new Jars().withPack("", "a", "toss", "{").at(plugin("a-1.1.zip"));

        assertThat(coins(load(Set.of()))).containsExactly("obol", "drachma");
        assertThat(warnings).singleElement().asString().contains("a-1.1.zip");
    }
}
